"""The board itself on 8x8 coloured lamps."""

from __future__ import annotations

from micropython import const

from minesweeper.clock import since
from minesweeper.language import _
from minesweeper.scene import NO_VALUE, Board, Page
from minesweeper.views.lamp_colors import SPECTRUM, color_at
from minesweeper.views.marquee import Marquee
from minesweeper.views.tiles import COVERED, TILE_OF
from minesweeper.views.viewport import Viewport

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import Lamps, Scene

CURSOR = 0xFFFFFF
_TEXT = const(0x00A0FF)
_FRAME_MS = const(35)
_BLINK_MS = const(280)
_BARS_MS = const(400)
_REST_BEATS = const(4)  # The pause before the cursor blinks out a number again.
_ANIMATION_MS = const(1260)
_STILL_MS = const(3000)


class MatrixView:
    """Shows a page by scrolling its selected row. A finished board is animated, then explained."""

    is_console = False
    columns = 40
    lines = 1

    def __init__(self, lamps: Lamps) -> None:
        self._lamps = lamps
        self._shown: list[int] = []
        self._screen: object = None
        self._viewport: Viewport | None = None
        self._marquee = Marquee("")
        self._subject: object = None  # A change of this restarts the blink or the text.
        self._ended_at: int | None = None  # Where the cursor was when the game ended.
        self._began_at = self._drawn_at = self._scrolled_at = 0

    def drop_picture(self) -> None:
        """This view keeps too little to be worth freeing."""

    def update(self, scene: Scene, now: int) -> bool:
        """Send a frame if it differs from the last."""
        screen = scene.screen
        fresh = screen is not self._screen
        urgent = fresh or (isinstance(screen, Board) and screen.changed)
        if not urgent and 0 <= since(self._drawn_at, now) < _FRAME_MS:
            return False
        self._screen, self._drawn_at = screen, now
        if fresh:
            self._subject, self._viewport = None, None
        if isinstance(screen, Board):
            self._show(self._board_frame(screen, now, scene.option("COLOR_BLIND")))
        elif isinstance(screen, Page):
            self._show(self._page_frame(screen, now))
        return False

    def close(self) -> None:
        """Go dark."""
        self._show([0] * 64)

    def _show(self, frame: list[int]) -> None:
        if frame != self._shown:
            self._shown = frame
            self._lamps.show(frame)

    def _age(self, subject: object, now: int) -> int:
        if subject != self._subject:
            self._subject, self._began_at = subject, now
        return max(0, since(self._began_at, now))

    def _page_frame(self, page: Page, now: int) -> list[int]:
        if page.fill is not None:
            return [page.fill] * 64
        label, value = page.rows[page.selected] if page.selected >= 0 else (page.title, "")
        subject = (page.selected, label, value)
        if subject != self._subject:
            text = label if value in ("", NO_VALUE) else f"{label} {value.strip()}"
            if self._subject is None and page.selected >= 0 and not page.is_home:
                text = f"{page.title}: {text}"
            self._marquee = Marquee(text)
        return self._marquee.frame(self._age(subject, now), _TEXT)

    def _board_frame(self, board: Board, now: int, color_blind: bool) -> list[int]:
        view = self._viewport = self._viewport or Viewport(board, 8, 8)
        if view.follow(board) or self._subject is None:
            self._scrolled_at = now
        # A long deal fills the lamps from the bottom row up.
        if board.state == "ready" and board.progress:
            return [
                _TEXT if 56 - place // 8 * 8 + place % 8 < board.progress else 0
                for place in range(64)
            ]
        is_ending = self._is_ending(board)
        age = self._age(
            board.state if is_ending else (board.cursor, board.mines_left, board.risks), now
        )
        if is_ending:
            centre = _lamp_of(view, view.slot_of(view.focus))
            if frame := self._ending_frame(board, centre, age):
                return frame
        elif board.risks is not None and (frame := self._told(board, board.note, age, _TEXT)):
            return frame
        beat, frame = age // _BLINK_MS, [0] * 64
        for slot in range(view.rows * view.cols):
            frame[_lamp_of(view, slot)] = color_at(board, view.index_of(slot), beat, color_blind)
        if 0 <= since(self._scrolled_at, now) < _BARS_MS:
            _add_scroll_bars(frame, view)
        if not is_ending and _is_cursor_lit(board, beat, color_blind):
            frame[_lamp_of(view, view.slot_of(board.cursor))] = CURSOR
        return frame

    def _is_ending(self, board: Board) -> bool:
        """True from the last move until the player moves the cursor to look round."""
        if board.state not in ("won", "lost"):
            self._ended_at = None
        elif self._ended_at is None:
            self._ended_at = board.cursor
        return self._ended_at == board.cursor

    def _ending_frame(self, board: Board, centre: int, age: int) -> list[int] | None:
        won = board.state == "won"
        if age < _ANIMATION_MS:
            return _ripples(centre, age // 90, SPECTRUM if won else (0xFFE000, 0xFF6000, 0xFF0000))
        text = board.note or (_("You win!") + f" {board.seconds} s" if won else _("Game over"))
        return self._told(board, text, age - _ANIMATION_MS, 0x00FF00 if won else 0xFF2000)

    def _told(self, board: Board, text: str, age: int, color: int) -> list[int] | None:
        """A frame of the scrolling text, or None while the board has its turn between passes."""
        text = " ".join(f"{text} {board.note and board.keys}".split())
        if text != self._marquee.text:
            self._marquee = Marquee(text)
        age = age % (_STILL_MS + self._marquee.length_ms) - _STILL_MS
        return self._marquee.frame(age, color) if age >= 0 else None


def _lamp_of(view: Viewport, slot: int) -> int:
    """The lamp that shows a slot. A small board is centred."""
    row, col = (8 - view.rows) // 2 + slot // view.cols, (8 - view.cols) // 2 + slot % view.cols
    return row * 8 + col


def _is_cursor_lit(board: Board, beat: int, counts: bool) -> bool:
    """The cursor is lit every other beat. If `counts`, it blinks out its number and then rests."""
    number = TILE_OF[board.cells[board.cursor]]
    if counts and 0 < number < COVERED and beat % (2 * number + _REST_BEATS) >= 2 * number:
        return False
    return beat % 2 == 0


def _add_scroll_bars(frame: list[int], view: Viewport) -> None:
    """No lamp is spare, so the bars briefly cover the right and bottom edges."""
    for first, shown, whole, edge, stride in (
        (view.top, view.rows, view.all_rows, 7, 8),
        (view.left, view.cols, view.all_cols, 56, 1),
    ):
        if shown < whole:
            length = max(1, 8 * shown // whole)
            start = (8 - length) * first // (whole - shown)
            for place in range(8):
                frame[edge + place * stride] = _TEXT if start <= place < start + length else 0


def _ripples(centre: int, radius: int, colors: tuple[int, ...]) -> list[int]:
    """Rings of `colors` that run outward from the last move."""
    frame = []
    for place in range(64):
        ring = radius - max(abs(place // 8 - centre // 8), abs(place % 8 - centre % 8))
        frame.append(colors[ring] if 0 <= ring < len(colors) else 0)
    return frame
