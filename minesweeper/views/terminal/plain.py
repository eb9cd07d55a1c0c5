"""For terminals that obey no codes: the whole picture again, after each change."""

from __future__ import annotations

from minesweeper.language import _
from minesweeper.report import printable
from minesweeper.scene import Board, Page
from minesweeper.views.terminal.text import (
    COLUMNS,
    GLYPHS,
    is_boxed,
    key_lines,
    row_line,
    status_line,
    tile_at,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import Scene, Terminal


class PlainView:
    """The timer alone is no reason to print, and nor is half a flood."""

    columns = COLUMNS
    lines = 99

    def __init__(self, terminal: Terminal) -> None:
        self.is_console = terminal.is_console
        self._terminal = terminal
        self._shown: object = None

    def drop_picture(self) -> None:
        """It keeps too little to matter."""

    def update(self, scene: Scene, now: int) -> bool:
        """Print the screen if it has changed."""
        screen = scene.screen
        if not self._terminal.connected or (isinstance(screen, Board) and screen.changed):
            self._shown = None
        if not self._terminal.connected or screen.blocking:
            return False
        assert isinstance(screen, (Board, Page))
        if isinstance(screen, Board):
            state: object = (
                screen,
                screen.cursor,
                screen.note + screen.keys,
                screen.state,
                screen.risks,
            )
        else:
            state = (screen, screen.rows, screen.selected)
        if state != self._shown:
            self._shown = state
            lines = _board_lines(screen) if isinstance(screen, Board) else _page_lines(screen)
            self._terminal.write("\n" + "".join(line.rstrip() + "\n" for line in lines))
        return False

    def close(self) -> None:
        """Nothing was changed."""


def _page_lines(page: Page) -> list[str]:
    rows = [row_line(row, number == page.selected) for number, row in enumerate(page.rows)]
    return [printable(f"== {page.title[:COLUMNS]} ==")] + rows


def _board_lines(board: Board) -> list[str]:
    playing = board.state in ("ready", "playing")
    lines = [status_line(board)]
    for start in range(0, len(board.cells), board.cols):
        line = ""
        for index in range(start, start + board.cols):
            tile = tile_at(board, index)
            line += "X" if playing and index == board.cursor else GLYPHS[tile]
            line += "<" if is_boxed(tile) else " "
        lines.append(line)
    if playing:
        lines.append(_("X is on {0}").format(GLYPHS[tile_at(board, board.cursor)]))
    for key in key_lines(board, 2 * COLUMNS):
        entries = "   ".join(f"{_sample(tile)} {label}" for tile, label in key)
        lines.append(_("Key: {0}").format(entries))
    if board.note:
        lines.append(printable(board.note))
    return lines + [printable(f"[{board.keys}]")] if board.note and board.keys else lines


def _sample(tile: int) -> str:
    return GLYPHS[tile] + "<" * is_boxed(tile)
