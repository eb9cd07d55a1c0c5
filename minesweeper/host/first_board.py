"""What `--board` starts: a given board, or a new one of some size."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minesweeper.game import codes
from minesweeper.host import board_files, board_forms
from minesweeper.screens.code_entry import level_of, play_given
from minesweeper.screens.play import new_game

if TYPE_CHECKING:
    from minesweeper.interfaces import MainView
    from minesweeper.screens.context import Context

_WIDEST_UNTURNED = 20


def _must_turn(view: MainView | None, rows: int, cols: int) -> bool:
    display = getattr(view, "display", None)
    return bool(display and display.height > display.width and cols > max(rows, _WIDEST_UNTURNED))


class FirstBoard:
    """Read and checked before anything opens."""

    def __init__(self, source: str) -> None:
        with board_files.blaming(source):
            content = board_forms.content(source)
            is_short = isinstance(content, str) and not board_forms.is_id(content)
            self._text = str(content) if is_short else ""
            self._size = board_forms.size_of(self._text)
        self._layout = None if self._size else board_files.load(source)

    def open(self, context: Context, view: MainView | None) -> None:
        """Go to it. A wide board is turned to fit a portrait panel, unless it has a code."""
        layout = self._layout
        if self._size:
            rows, cols, mines = self._size
            size = (cols, rows, mines) if _must_turn(view, rows, cols) else self._size
            context.navigator.go(lambda: new_game(context, level_of(*size), *size))
        elif self._text:
            play_given(context, *codes.decode(self._text))
        elif layout:
            layout = layout.turned() if _must_turn(view, layout.rows, layout.cols) else layout
            game = layout.game()
            play_given(context, game, layout.opening and game.grid.index(*layout.opening))
