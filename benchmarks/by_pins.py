"""Plays the largest Custom board by the pins alone, so that no probe shares the heap."""

from __future__ import annotations

from pico import FLAG, RESET, REVEAL, Pico
from soak import StoppedError

_ENDINGS = ("minesweeper: won", "minesweeper: lost")
_HOLD_RIGHT = ("adc 0 65535", "wait 3000", "adc 0 32768", "rest")
_PATIENCE = "rest 100 120000"


def play_largest_custom(pico: Pico, games: int) -> None:
    """A few boards with 20 mines, whose floods are the largest, and the rest with about 160."""
    pico.run("until bytes free", "rest")
    for _ in range(4):
        pico.flick("down", then="rest")
    pico.press(REVEAL)
    for _ in ("columns", "rows"):
        pico.flick("down", then="rest")
        pico.run(*_HOLD_RIGHT)
    pico.flick("up", 2, then="rest")
    pico.press(REVEAL)
    for number in range(1, games + 1):
        _play_to_the_end(pico)
        if number == games // 4:
            _add_mines(pico)
        else:
            pico.press(RESET, _PATIENCE)


def _add_mines(pico: Pico) -> None:
    for button in (REVEAL, FLAG, REVEAL):  # The results, the menu, and Custom again.
        pico.press(button, _PATIENCE)
    pico.flick("up", then="rest")
    pico.run("adc 0 65535", "wait 1100", "adc 0 32768", "rest")
    pico.flick("down", then="rest")
    pico.press(REVEAL)


def _play_to_the_end(pico: Pico) -> None:
    """Deal, pause and resume, and then open each cell that a hint names, as one will be a mine."""
    seen = len(pico.lines)

    def is_over() -> bool:
        if "minesweeper: low memory" in pico.lines:
            raise StoppedError
        return any(line in _ENDINGS for line in pico.lines[seen:])

    pico.press(REVEAL, _PATIENCE)
    for button in () if is_over() else (RESET, FLAG):
        pico.press(button, "rest 400")
    for _ in range(100):
        if is_over():
            pico.run("wait 700", _PATIENCE)
            return
        for _ in range(2):  # The first request of a game only gets a warning.
            before = len(pico.lines)
            pico.run(f"press {RESET} 650", _PATIENCE)
            if "minesweeper: hint" in pico.lines[before:]:
                break
        pico.press(REVEAL, _PATIENCE)
        # A marked mine stays shut until it has had a flag. On a number, these presses lose nothing.
        for button in () if is_over() else (FLAG, FLAG, REVEAL):
            pico.press(button, _PATIENCE)
