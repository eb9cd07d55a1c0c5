"""Buttons to ground, scanned in the background by `keypad`."""

from __future__ import annotations

import time

import keypad

from minesweeper.actions import DOWN, FLAG, LEFT, RESET, REVEAL, RIGHT, STICK_BUTTON, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from minesweeper.hardware.wiring import Wiring


def open_scanner(scanner: Any, *pins: object, **options: object) -> Any:
    """A keypad scanner that is as quick as it can be without hearing bounces."""
    try:
        keys = scanner(*pins, interval=0.002, debounce_threshold=2, **options)
    except TypeError:
        # Blinka and CircuitPython 9.0 have no threshold: scan slower than a contact bounces.
        keys = scanner(*pins, interval=0.02, **options)
    time.sleep(0.03)  # So that a button that is stuck is seen before the game starts.
    return keys


def connect(wiring: Wiring) -> tuple[Any, Any, list[int]]:
    """The scanner, an event to fill, and the button that each key number is."""
    inputs = wiring.settings["INPUT"]
    wanted = [("REVEAL_PIN", REVEAL), ("FLAG_PIN", FLAG), ("RESET_PIN", RESET)]
    if "buttons" in inputs:
        wanted += [("UP_PIN", UP), ("DOWN_PIN", DOWN), ("LEFT_PIN", LEFT), ("RIGHT_PIN", RIGHT)]
    if any(name in inputs for name in ("stick", "mcp3008", "ads1015", "ads1115")):
        wanted.append(("STICK_BUTTON_PIN", STICK_BUTTON))
    keys, pins, buttons = [], [], []
    for key, button in wanted:
        pin = wiring.pin(key, button not in (RESET, STICK_BUTTON))
        if pin is not None:
            keys.append(key)
            pins.append(pin)
            buttons.append(button)
    scanner = wiring.open(
        "read buttons",
        lambda: open_scanner(keypad.Keys, pins, value_when_pressed=False, pull=True),
        *keys,
    )
    return scanner, keypad.Event(), buttons
