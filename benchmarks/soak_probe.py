"""A code.py that plays 200 games by itself, in no more heap than a stock Pico has."""

from __future__ import annotations

import gc

gc.collect()
_ballast = bytearray(max(0, gc.mem_free() - 163_000))  # type: ignore[attr-defined]

from minesweeper import main  # noqa: E402
from minesweeper.actions import BACK, FLAG, HINT, POINT, RESET, REVEAL  # noqa: E402

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LEVELS = ("Beginner", "Expert", "Intermediate", "Beginner")
_TOURS = (
    ("High scores", "Expert"),
    ("Options", "Dark theme"),
    ("How to play",),
    ("Board code", "Play"),
    ("Custom",),
    ("Diagnostics", "Stick and buttons"),
    ("Options", "No guessing"),
)


def press(app: Any, *actions: int) -> None:
    for action in actions:
        app.queue.put(action)
        while app.step():
            pass


def choose(app: Any, label: str) -> None:
    press(app, POINT | [row[0] for row in app.session.screen.rows].index(label) << 8, REVEAL)


def play_one(app: Any, number: int) -> None:
    press(app, POINT | number % 81 << 8, REVEAL, HINT)
    for _ in range(number % 3):
        press(app, HINT)
        screen = app.session.screen
        press(app, FLAG if screen.cells[screen.cursor] & 0x80 else REVEAL)
    if number % 6 == 1 and not app.session.screen.game.over:
        press(app, RESET)
        choose(app, "Menu")
        choose(app, "Continue")
    game = app.session.screen.game
    to_win = game.rows == 9 and number % 8 < 2
    for index in range(len(game.cells)):
        if not game.over and game.cells[index] & 0xE0 == (0 if to_win else 0x80):
            press(app, POINT | index << 8, REVEAL)


def soak(app: Any) -> None:
    """Two games at each level, then back through the results and some pages to the menu."""
    app.session.settings["guard_ms"] = 0
    press(app, BACK)
    for number in range(0, 200, 2):
        choose(app, _LEVELS[number // 2 % 4])
        play_one(app, number)
        press(app, RESET)
        play_one(app, number + 1)
        press(app, REVEAL, REVEAL)
        for tour in _TOURS if number == 0 else _TOURS[number // 2 % 21 :][:1]:
            for label in tour:
                choose(app, label)
            while app.session.screen.title != "Minesweeper":
                press(app, BACK)
        gc.collect()
        print("soak:", number + 2, gc.mem_free())  # type: ignore[attr-defined]
    print("soaked")


main._play = soak
main.run()
