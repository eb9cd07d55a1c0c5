"""For terminals that obey ANSI codes: colour, and only the changes."""

from __future__ import annotations

from micropython import const

from minesweeper import events
from minesweeper.actions import BACK, FLAG, HINT, PAYLOAD_SHIFT, POINT, RESET, REVEAL
from minesweeper.scene import Board, Page
from minesweeper.views.rows import on_row
from minesweeper.views.terminal.ansi_board import TOP, AnsiBoard, styled
from minesweeper.views.terminal.text import COLUMNS, FACE_COLUMNS, row_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import Scene, Terminal
    from minesweeper.scene import Screen
    from minesweeper.views.viewport import Viewport

_MOUSE = "\x1b[?1000;1006"  # Presses and releases, as text. With h it is on, and with l off.
_MOTION = "\x1b[?1003"  # Every move too, which would overrun a UART's buffer.
_CONSOLE_ROWS = const(2)
_SPARE_ROWS = TOP + _CONSOLE_ROWS


class AnsiView:
    """The bottom two rows scroll by themselves, so console lines never disturb the board.

    They are wiped at the next screen or move, which makes them old news.
    """

    columns = COLUMNS

    def __init__(self, terminal: Terminal, key_help: str) -> None:
        self.is_console = terminal.is_console
        self.lines = max(1, terminal.rows - _SPARE_ROWS)
        self._terminal = terminal
        self._help = key_help
        self._rows = self._width = 0  # Of the terminal, when it was last cleared.
        self.screen: Screen | None = None
        self.viewport: Viewport | None = None
        self._board: AnsiBoard | None = None
        self._texts: dict[int, str] = {}
        self._state: object = None
        self._shape = (0, 0)
        self._out: list[str] = []

    def drop_picture(self) -> None:
        """It keeps too little to matter."""

    def update(self, scene: Scene, now: int) -> bool:
        """Send the changes."""
        terminal, screen = self._terminal, scene.screen
        if not terminal.connected:
            self._rows = 0
            return False
        if terminal.rows != self._rows or terminal.columns != self._width:
            self._start()
        elif (
            screen is not self.screen
            or events.REVEAL in scene.events
            or events.FLAG in scene.events
        ):
            self._out.append(f"\x1b[{max(1, self._rows - _CONSOLE_ROWS + 1)};1H\x1b[0m\x1b[J")
        if isinstance(screen, Board):
            self._draw_board(screen)
        elif isinstance(screen, Page):
            self._draw_page(screen)
        self.screen = screen
        if self._out:
            terminal.write("\x1b7" + "".join(self._out) + "\x1b[0m\x1b8")
            self._out = []
        return False

    def actions_at(self, x: int, y: int, button: int) -> list[int]:
        """What a click at a column and a row of the terminal asks for. Both count from 1."""
        screen, view, line = self.screen, self.viewport, y - TOP
        if isinstance(screen, Page):
            row = screen.first_row(self.lines) + line
            if button == FLAG or y == 1:
                return [BACK]
            if 0 <= line < self.lines and row in screen.stops:
                return on_row(screen, row, x - 3, COLUMNS)
            return [] if screen.stops else [REVEAL]
        if view and (cell := self.cell_at(x, y)) >= 0:
            # The viewport is told, or it would scroll the cell away from under the pointer.
            view.cursor = view.focus = cell
            return [POINT | cell << PAYLOAD_SHIFT, button]
        if view and self._board and y in self._board.note and button == REVEAL:
            return [HINT]
        return [RESET] if y == 1 and x in FACE_COLUMNS else []

    def cell_at(self, x: int, y: int) -> int:
        """The cell at a column and a row of the terminal, or -1."""
        view, row, col = self.viewport, y - TOP, x // 2 - 1
        if view and 0 <= row < view.rows and 0 <= col < view.cols:
            return view.index_of(row * view.cols + col)
        return -1

    def scrolled(self) -> None:
        """The viewport has moved."""
        if self._board:
            self._board.board = None

    def close(self) -> None:
        """Give the terminal back, with the prompt under the last picture."""
        if self._rows:
            self._terminal.write(f"{_MOTION}l{_MOUSE}l\x1b[0m\x1b[r\x1b[?25h\x1b[{self._rows};1H\n")
        self._rows = 0

    def _start(self) -> None:
        self._rows, self._width = self._terminal.rows, self._terminal.columns
        self.lines = max(1, self._rows - _SPARE_ROWS)
        top = max(1, self._rows - _CONSOLE_ROWS + 1)
        self._terminal.write(f"\x1b[0m\x1b[2J\x1b[?25l\x1b[{top};{self._rows}r\x1b[{top};1H")
        self._terminal.write(_MOUSE + "h" + (_MOTION + "h" if self.is_console else ""))
        self.screen, self.viewport, self._texts = None, None, {}

    def _clear(self) -> None:
        self._out.append(f"\x1b[{max(1, self._rows - _CONSOLE_ROWS)};{self._width}H\x1b[0m\x1b[1J")
        self.viewport, self._board, self._texts = None, None, {}

    def _line(self, row: int, text: str, style: str = "0") -> None:
        self._put(row, styled(text[: self._width - 1], style))

    def _put(self, row: int, text: str) -> None:
        if self._texts.get(row, "") != text:
            self._texts[row] = text
            self._out.append(f"\x1b[{row};1H{text}\x1b[0m\x1b[K")

    def _draw_page(self, page: Page) -> None:
        first = page.first_row(self.lines)
        shape = (len(page.rows), first)
        if page is not self.screen or shape != self._shape:
            self._clear()
        elif self._state == (page.rows, page.selected):
            return
        self._shape = shape
        self._state = (page.rows, page.selected)
        if page.fill is not None:
            style = str(40 + (page.fill >> 23 | page.fill >> 14 & 2 | page.fill >> 5 & 4) % 8)
            for row in range(self.lines if page.fill else 0):
                self._line(
                    row + 1, (" " + page.title * (row == 1) + " " * COLUMNS)[:COLUMNS], style
                )
            return
        self._line(1, row_line((page.title, ""), False), "1;97;44")
        rows = page.rows[first : first + self.lines]
        for number, content in enumerate(rows, first):
            selected = number == page.selected
            self._line(TOP + number - first, row_line(content, selected), "7" if selected else "0")
        self._line(TOP + len(rows) + (len(rows) < self.lines), "  " + page.footer, "2")

    def _draw_board(self, board: Board) -> None:
        if not (self._board and self.viewport and self.viewport.suits(board)):
            self._clear()
            self._board = AnsiBoard(board, self.lines, self._width - 1, self._put)
            self.viewport = self._board.viewport
        self._board.update(board, self._help, self._out)
