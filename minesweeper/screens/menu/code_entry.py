"""Entering a board code, with a stick or a keyboard."""

from __future__ import annotations

from micropython import const

from minesweeper.actions import LEFT, RIGHT, TYPE
from minesweeper.game.codes import ALPHABET, decode, grouped
from minesweeper.language import _
from minesweeper.levels import level_of
from minesweeper.play.run import GIVEN, Run
from minesweeper.scene import KEYS
from minesweeper.screens.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.game import Game
    from minesweeper.screens.context import Context

_LONGEST = const(24)
_BACKSPACE = const(8)
_COLUMNS = const(8)
_PLAY_ROW = const(5)


def play_given(context: Context, game: Game, opening: int | None) -> None:
    """Play a board from a code or a file."""
    run = Run(game, level_of(game.rows, game.cols, game.mines), GIVEN)
    context.play(run, opening)


def _apology(cause: str) -> str:
    """The engine's errors are in English, so each is told by a word of it."""
    if "short" in cause:
        return _("Sorry, the code is too short.")
    if "letters" in cause:
        return _("Sorry, a board code holds only digits and letters other than U.")
    if "newer" in cause:
        return _("Sorry, the code is from a newer version of the game.")
    if "too large" in cause:
        return _("Sorry, a board of {0} is too large for this rig.").format(cause.split()[3])
    return _("Sorry, the code has a wrong or missing character.")


class CodeEntry(Dialog):
    """A grid of characters, which wraps at its sides. REVEAL adds the one in brackets."""

    typing = roaming = True

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Board code"), 1)
        self._code = ""
        self._column = 0
        self._problem = ""
        self.private = True
        # On a keyboard, letters and spaces type the code here, so the footer names other keys.
        if self.traits.keys:
            self.footer = _("Enter: choose   Esc: back")

    def build(self) -> None:
        typed = (grouped(self._code) + "_")[-self.traits.columns :]
        if self.traits.lines < _PLAY_ROW and self._code:  # The first row is seldom in view.
            self.title = typed
        self.add(typed)
        for row in range(1, _PLAY_ROW):
            self.add(self._keys(row), "", self._add_picked)
            self.kinds[row] = KEYS
        self.add(_("Play"), "", self._play)
        self.add(_("Delete"), "", lambda: self._edit(self._code[:-1]))
        self.add(_("Back"), "", self.back)
        if self._problem:
            self.add_text(self._problem)

    def onward(self) -> None:
        self.selected = 1

    def handle(self, action: int, payload: int) -> None:
        if action == TYPE:
            self._edit(
                self._code[:-1] if payload == _BACKSPACE else self._code + chr(payload).upper()
            )
            self.selected = self.selected if self.traits.touch else _PLAY_ROW
        elif action in (LEFT, RIGHT):
            self._column = (self._column + (1 if action == RIGHT else -1)) % _COLUMNS
        else:
            super().handle(action, payload)
        if not self.navigator.plans:
            self.rebuild()

    def _keys(self, row: int) -> str:
        keys = ALPHABET[(row - 1) * _COLUMNS :][:_COLUMNS]
        if self.traits.lines == 1:  # A row takes seconds to scroll past.
            return keys[self._column]
        pitch = min(4, (self.traits.columns - 1) // _COLUMNS)
        text = "".join(f" {key}" + " " * (pitch - 2) for key in keys) + " "
        at = self._column * pitch
        picked = f"{text[:at]}[{keys[self._column]}]{text[at + 3 :]}"
        return (picked if row == self.selected else text).rstrip()

    def _add_picked(self) -> None:
        self._edit(self._code + ALPHABET[(self.selected - 1) * _COLUMNS + self._column])

    def _edit(self, code: str) -> None:
        self._code, self._problem = code[:_LONGEST], ""

    def _play(self) -> None:
        try:
            game, opening = decode(self._code, self.traits.max_cells)
        except ValueError as error:
            self._problem = _apology(str(error))
            if len(self.rows) > self.traits.lines:
                self.selected = _PLAY_ROW + 3
        else:
            play_given(self.context, game, opening)
