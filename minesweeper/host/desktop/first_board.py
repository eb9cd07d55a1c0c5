"""What `--board` starts: a given board, or a new one of some size."""

from __future__ import annotations

from collections.abc import Callable

from minesweeper.game import codes
from minesweeper.host import board_files
from minesweeper.host.games import board_forms
from minesweeper.levels import level_of
from minesweeper.screens.context import Context
from minesweeper.screens.menu.code_entry import play_given

Opening = Callable[[Context], None]


def opening_of(source: str) -> Opening:
    """The board is read and checked now, before anything opens."""
    with board_files.blaming(source):
        content = b"" if board_files.is_replay(source) else board_forms.content(source)
        text = content if isinstance(content, str) and not board_forms.is_id(content) else ""
        size, named = board_forms.size_of(text), board_forms.level_called(text)
    if size:  # Two levels may have one size.
        return lambda context: context.play_new(level_of(*size) if named is None else named, *size)
    layout = board_files.load(source)
    game = layout.game()
    given = (game, layout.opening and game.grid.index(*layout.opening))
    return lambda context: play_given(context, *(codes.decode(text) if text else given))
