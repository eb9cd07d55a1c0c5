"""Entering a board code, with a stick or a keyboard."""

from __future__ import annotations

from micropython import const

from minesweeper.actions import TYPE
from minesweeper.game.codes import ALPHABET, decode, grouped
from minesweeper.levels import CUSTOM, LEVELS
from minesweeper.run import GIVEN, Run
from minesweeper.screens.dialog import Dialog
from minesweeper.screens.play import Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.game import Game
    from minesweeper.screens.context import Context

_LONGEST = const(24)
_BACKSPACE = const(8)
_PLAY_ROW = const(2)


def level_of(*size: int) -> int:
    """The level with so many rows, columns and mines."""
    sizes = [level[1:] for level in LEVELS]
    return sizes.index(size) if size in sizes else CUSTOM


def play_given(context: Context, game: Game, opening: int | None) -> None:
    """Play a board from a code or a file."""
    run = Run(game, level_of(game.rows, game.cols, game.mines), GIVEN)
    context.navigator.go(lambda: Play(context, run).started(opening))


class CodeEntry(Dialog):
    """LEFT and RIGHT pick a character, and REVEAL adds it."""

    typing = True

    def __init__(self, context: Context) -> None:
        self._code = ""
        self._pick = 0
        self._problem = ""
        super().__init__(context, "Board code", 1)
        self.private = True
        self.footer = "Left, right: pick a character"

    def build(self) -> None:
        self.add((grouped(self._code) + "_")[-self.traits.columns :])
        self.add_stepper("Add", ALPHABET[self._pick], self._turn, self._add_picked)
        self.add("Play", "", self._play)
        self.add("Delete", "", lambda: self._edit(self._code[:-1]))
        self.add("Back", "", self.back)
        if self._problem:
            self.add_text(self._problem)

    def onward(self) -> None:
        self.selected = 1

    def handle(self, action: int, payload: int) -> None:
        if action != TYPE:
            super().handle(action, payload)
            return
        self._edit(self._code[:-1] if payload == _BACKSPACE else self._code + chr(payload).upper())
        self.selected = _PLAY_ROW
        self.rebuild()

    def _turn(self, by: int) -> None:
        self._pick = (self._pick + by) % len(ALPHABET)

    def _add_picked(self) -> None:
        self._edit(self._code + ALPHABET[self._pick])

    def _edit(self, code: str) -> None:
        self._code, self._problem = code[:_LONGEST], ""

    def _play(self) -> None:
        try:
            game, opening = decode(self._code, self.traits.max_cells)
        except ValueError as error:
            self._problem = f"Sorry, {error}."
            if len(self.rows) > self.traits.lines:
                self.selected = _PLAY_ROW + 3
        else:
            play_given(self.context, game, opening)
