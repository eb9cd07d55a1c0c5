"""What `--board` starts: a given board, or a new one of some size."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minesweeper.game import codes
from minesweeper.host import board_files
from minesweeper.host.added_levels import level_called
from minesweeper.host.games import board_forms
from minesweeper.levels import level_of
from minesweeper.screens.menu.code_entry import play_given

if TYPE_CHECKING:
    from minesweeper.screens.context import Context


class FirstBoard:
    """Read and checked before anything opens."""

    def __init__(self, source: str) -> None:
        with board_files.blaming(source):
            content = b"" if board_files.is_replay(source) else board_forms.content(source)
            is_short = isinstance(content, str) and not board_forms.is_id(content)
            self._text = str(content) if is_short else ""
            self._size = board_forms.size_of(self._text)
        self._layout = None if self._size else board_files.load(source)

    def open(self, context: Context) -> None:
        """Go to it."""
        size, layout = self._size, self._layout
        if size:
            named = level_called(self._text)  # Two levels may have one size.
            context.play_new(level_of(*size) if named is None else named, *size)
        elif self._text:
            play_given(context, *codes.decode(self._text))
        elif layout:
            game = layout.game()
            play_given(context, game, layout.opening and game.grid.index(*layout.opening))
