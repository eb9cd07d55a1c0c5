"""What a mouse means: in a window, on a terminal and on a board."""

from __future__ import annotations

from micropython import const

from minesweeper.actions import CHORD, FLAG, HOLD, PAYLOAD_SHIFT, POINT, REVEAL
from minesweeper.clock import since
from minesweeper.game.cells import REVEALED
from minesweeper.scene import Board, Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from minesweeper.scene import Screen
    from minesweeper.views.viewport import Viewport

    class Surface(Protocol):
        """What a mouse moves over."""

        @property
        def screen(self) -> Screen | None:
            """The one that is showing."""

        @property
        def viewport(self) -> Viewport | None:
            """If that is a board."""

        def actions_at(self, x: int, y: int, button: int) -> list[int]:
            """What a click at a point asks for."""

        def cell_at(self, x: int, y: int) -> int:
            """The cell at a point, or -1."""

        def scrolled(self) -> None:
            """The viewport has moved."""


LEFT_BUTTON, RIGHT_BUTTON, MIDDLE_BUTTON = 1, 2, 4

_TOGETHER_MS = const(50)  # Two buttons that go down within this time are one press.
_NOTCH_CELLS = const(3)


class Clicks:
    """Left reveals as it comes up, and right flags; both, or the middle, chord.

    Each method returns the actions to queue. A press that leaves its cell comes to nothing,
    unless it `slides`: that is for a view that shows which cell a release would open.
    """

    def __init__(self, surface: Surface, slides: bool = False) -> None:
        self.held = 0
        self.on_release = 0  # The action that letting go would cause.
        self.pressed_cell = -1
        self._surface = surface
        self._slides = slides
        self._at = self._pressed_at = (-1, -1)
        self._pressed_screen: Screen | None = None
        self._pressed_ms = 0
        self._has_strayed = False  # Whether the cursor has yet to follow the pointer.

    def press(self, button: int, now: int, meaning: int = REVEAL) -> list[int]:
        """A button went down. A modifier key gives the left one another `meaning`."""
        cell = self._surface.cell_at(*self._at)
        flag = self._finish() if self._is_flagging() and cell != self.pressed_cell else []
        self.held |= button
        alone = {LEFT_BUTTON: meaning, RIGHT_BUTTON: FLAG}
        self.on_release = alone.get(self.held, CHORD)
        self.pressed_cell, self._pressed_at = cell, self._at
        self._pressed_screen, self._pressed_ms = self._surface.screen, now
        return flag

    def release(self, button: int) -> list[int]:
        """A button came up."""
        self.held &= ~button
        return self._finish()

    def let_go(self) -> None:
        """The buttons that are down come to nothing."""
        self.held = self.on_release = 0

    def move(self, x: int, y: int) -> list[int]:
        """The cursor follows the pointer to another cell, so that keys act there."""
        if self._surface.cell_at(x, y) != self._surface.cell_at(*self._at):
            self._has_strayed = True
        self._at = (x, y)
        return self._follow()

    def tick(self, now: int) -> list[int]:
        """Nothing more has come from the mouse, and all earlier actions have been taken."""
        is_alone = self._is_flagging() and since(self._pressed_ms, now) >= _TOGETHER_MS
        return self._finish() if is_alone else self._follow()

    def wheel(self, down: int, right: int) -> list[int]:
        """Scroll a board by some notches, or step through a page's rows."""
        page, view = self._surface.screen, self._surface.viewport
        if isinstance(page, Page) and page.selected in page.stops:
            place = max(0, min(page.stops.index(page.selected) + down, len(page.stops) - 1))
            return [POINT | page.stops[place] << PAYLOAD_SHIFT]
        if view is None:
            return []
        return self.pan(down * _NOTCH_CELLS, right * _NOTCH_CELLS)

    def pan(self, rows: int, cols: int) -> list[int]:
        """Scroll a board. The cursor stays in view, so that no key opens an unseen cell."""
        board, view = self._board_in_play(), self._surface.viewport
        assert view is not None
        before = (view.top, view.left)
        view.pan(rows, cols)
        if before == (view.top, view.left):
            return []
        self._surface.scrolled()
        self.on_release, self._has_strayed = 0, True
        if board is None or view.slot_of(board.cursor) >= 0:
            return []
        middle = view.index_of(view.rows // 2 * view.cols + view.cols // 2)
        return [POINT | middle << PAYLOAD_SHIFT, HOLD]

    def _board_in_play(self) -> Board | None:
        board = self._surface.screen
        return board if isinstance(board, Board) and board.state in ("ready", "playing") else None

    def _is_flagging(self) -> bool:
        """On a number, the right button may be half of a chord for as long as it is down."""
        board, cell = self._pressed_screen, self.pressed_cell
        is_covered = isinstance(board, Board) and cell >= 0 and not board.cells[cell] & REVEALED
        return self.on_release == FLAG and is_covered

    def _follow(self) -> list[int]:
        board, view = self._board_in_play(), self._surface.viewport
        if not self._has_strayed or self.on_release or (board and board.blocking):
            return []
        self._has_strayed = False
        # A cursor that is out of view is not the player's to move, as in a review.
        if not (board and view) or view.slot_of(board.cursor) < 0:
            return []
        x, y = self._at
        # An empty HOLD tells the screen that no click belongs to this pointing.
        return self._surface.actions_at(x, y, HOLD) if self._surface.cell_at(x, y) >= 0 else []

    def _finish(self) -> list[int]:
        surface, action, self.on_release = self._surface, self.on_release, 0
        x, y = self._pressed_at if action == FLAG else self._at
        cell = surface.cell_at(x, y)
        slid = self._slides and min(cell, self.pressed_cell) >= 0
        if action and surface.screen is self._pressed_screen:
            return surface.actions_at(x, y, action) if slid or cell == self.pressed_cell else []
        return []
