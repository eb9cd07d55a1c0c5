"""The two things that a view must be able to draw: a board and a page."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

NORMAL, PRESSED, COOL, DEAD = range(4)  # Faces.
CLUE, SAFE = 1, 2  # Marks.
LAMP_ON, LAMP_OFF = "(*)", "( )"  # Values of a row that a view may draw as a lamp.


class Screen:
    """The session hands it actions and time, and steps its `job`."""

    job: Iterator[None] | None = None
    slice_ms = 4  # How long the job runs between polls.
    blocking = False  # Whether actions must wait for the job.
    hold_for_hint = False
    typing = False
    passing = False  # Whether it only comes before the game is ready.

    def handle(self, action: int, payload: int) -> None:
        """Act on one press."""

    def tick(self, ms: int) -> None:
        """`ms` milliseconds have passed."""

    def rest(self) -> None:
        """Everything is drawn and saved."""

    def put_down(self) -> None:
        """The program is ending."""


class Board(Screen):
    """Cells, a cursor, two counters and a face."""

    def __init__(self, rows: int, cols: int, cells: bytearray) -> None:
        self.rows = rows
        self.cols = cols
        self.cells = cells
        self.marks: dict[int, int] = {}
        self.changed: list[int] = []  # The cells to redraw, for this pass only.
        self.cursor = 0
        self.name = ""
        self.state = "ready"
        self.mines_left = 0
        self.seconds = 0
        self.progress = 0  # 64ths of the safe cells.
        self.face = NORMAL
        self.note = ""  # A line that borrows the counters' place.


class Page(Screen):
    """A title and rows, each a label and a value."""

    def __init__(self, title: str) -> None:
        self.title = title
        self.caption = title  # For the title bar, where the title has a banner with a face.
        self.face: int | None = None
        self.footer = ""
        self.rows: list[tuple[str, str]] = []  # Replaced, never changed, once it is shown.
        self.stops: list[int] = []  # The rows that can be selected.
        self.selected = -1
        self.fill: int | None = None  # A colour to show instead. Black also means lights out.
        self.private = False  # Whether the rows would give a board away.
