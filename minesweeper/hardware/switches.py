"""Buttons, scanned in the background by `keypad`."""

from __future__ import annotations

import time

import keypad

from minesweeper.actions import DOWN, FLAG, LEFT, RESET, REVEAL, RIGHT, STICK_BUTTON, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from minesweeper.hardware.wiring import Wiring
    from minesweeper.interfaces import Keypad, PinKey, Scanner

_BUTTON_OF: tuple[tuple[PinKey, int], ...] = (
    ("REVEAL_PIN", REVEAL),
    ("FLAG_PIN", FLAG),
    ("RESET_PIN", RESET),
    ("UP_PIN", UP),
    ("DOWN_PIN", DOWN),
    ("LEFT_PIN", LEFT),
    ("RIGHT_PIN", RIGHT),
    ("STICK_BUTTON_PIN", STICK_BUTTON),
)


def open_scanner(scanner: Callable[..., Scanner], *pins: object, **options: object) -> Scanner:
    """A keypad scanner that is as quick as it can be without hearing bounces."""
    try:
        keys = scanner(*pins, interval=0.002, debounce_threshold=2, **options)
    except TypeError:
        # Blinka and CircuitPython 9.0 have no threshold: scan slower than a contact bounces.
        keys = scanner(*pins, interval=0.02, **options)
    time.sleep(0.03)  # So that a button that is stuck is seen before the game starts.
    return keys


def connect(wiring: Wiring, wanted: set[PinKey]) -> Keypad:
    """One scanner for those of the `wanted` pins that are buttons."""
    keys: list[PinKey] = []
    pins, buttons = [], []
    for key, button in _BUTTON_OF:
        if key in wanted and (button not in (RESET, STICK_BUTTON) or wiring.settings.get(key)):
            keys.append(key)
            pins.append(wiring.pin(key))
            buttons.append(button)
    high = bool(wiring.settings.get("BUTTONS_ACTIVE_HIGH"))
    scanner = wiring.open(
        "read buttons",
        lambda: open_scanner(keypad.Keys, pins, value_when_pressed=high, pull=True),
        *keys,
    )
    return scanner, keypad.Event(), buttons
