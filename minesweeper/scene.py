"""The two things that a view must be able to draw: a board and a page."""

from __future__ import annotations

from minesweeper.language import N_

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Collection, Iterator, Sequence
    from typing import Literal

    State = Literal["ready", "playing", "won", "lost"]
    Task = Callable[[], Iterator[None]]  # Starts a job's steps from the beginning.

NORMAL, PRESSED, COOL, DEAD = range(4)  # Faces.
# The marks on cells. The spectator stream sends these numbers.
CLUE, SAFE, SAFEST, KNOWN_SAFE, GHOST, SHARED = range(1, 7)
TEXT, CHOICE, STEPPER, LIT_LAMP, DARK_LAMP, CHART, KEYS, NOTE = range(8)  # Kinds of row.
LAMP_ON, LAMP_OFF = "(*)", "( )"  # A lamp's value, for a view that has only text.
# A chart has one of these for each game: x for a loss, then wins from slowest to fastest.
BARS = "x.:-=+*#"
NO_VALUE = "-"  # Holds the place of a figure that does not exist yet.
UNKNOWN_RISK = 255  # In a board's `risks`: the cell is open, or its chance is not known.
# Bytecode needs far less heap than source.
TOO_LITTLE_MEMORY = N_(
    "Too little memory to work it out. If you copied .py files, use deploy or the zip."
)


class Job:
    """Long work, in steps. If a step fails, the next `advance` starts the task over.

    If a job has an `instead`, that is called when the heap is too small for the job. Code that
    no screen holds is unloaded as such a job starts, and again as it ends.
    """

    def __init__(self, task: Task, instead: Callable[[], None] | None) -> None:
        self.instead = instead
        self.starts = 0
        self.done = False
        self._task = task
        self._steps: Iterator[None] | None = None

    def advance(self, is_time_up: Callable[[], bool]) -> None:
        """Take steps until the job is done, or the time is up."""
        steps, self._steps = self._steps, None
        if steps is None:
            self.starts += 1
            steps = self._task()
        for _ in steps:
            if is_time_up():
                self._steps = steps
                return
        self.done = True

    def finish(self) -> None:
        """Take all the steps that are left, unless one has just failed."""
        if self._steps or not self.starts:
            self.advance(lambda: False)


class Screen:
    """The navigator hands a screen its actions, and steps its `job`."""

    job: Job | None = None
    slice_ms = 12  # How long the job runs between polls.
    blocking = False  # Whether actions must wait for the job.
    hold_for_hint = False
    typing = False
    roaming = False  # Whether its cursor moves over a grid.
    stick_jumps = False
    passing = False  # Whether it is a splash, which the console's `ready` line waits for.

    def begin(self, task: Task, blocking: bool, instead: Callable[[], None] | None = None) -> None:
        """Start a job."""
        self.job, self.blocking = Job(task, instead), blocking

    def opened(self) -> None:
        """The screen has been made, and is about to be shown."""

    def handle(self, action: int, payload: int) -> None:
        """Act on one press."""

    def tick(self, ms: int) -> None:
        """`ms` milliseconds have passed."""

    def rest(self) -> None:
        """Everything is drawn and saved."""

    def returned(self, answer: int) -> None:
        """The screen over this one has closed."""

    def doze(self) -> None:
        """The player is idle, and the display is about to sleep."""

    def put_down(self) -> object:
        """The program is ending."""


class Board(Screen):
    """Cells, a cursor, two counters and a face."""

    roaming = True
    # A page number and what the buttons do, such as "2/11   REVEAL: next". It has a strip of its
    # own under the note, and shows only while there is a note. Three spaces part its items.
    keys = ""
    sunken: Sequence[int] = ()  # The cells under a mouse that is held.
    doubts: Collection[int] = ()  # The cells with a question mark.
    # If the board shows odds, this has each cell's risk in per cent, or UNKNOWN_RISK. It is empty
    # until the odds are known, and is replaced, never changed.
    risks: bytes | bytearray | None = None
    usual_risk = UNKNOWN_RISK  # The cells with this risk are left plain, as the note gives it.
    # The last viewport to show this board, so that the board comes back scrolled as it was left.
    viewport: object = None

    def __init__(self, rows: int, cols: int, cells: bytearray) -> None:
        self.rows = rows
        self.cols = cols
        self.cells = cells
        self.marks: dict[int, int] = {}
        self.changed: list[int] = []  # The cells to redraw, for this pass only.
        self.cursor = 0
        self.level = 0
        self.name = ""
        self.state: State = "ready"
        self.mines_left = 0
        self.seconds = 0
        self.progress = 0  # 64ths of the safe cells.
        self.face = NORMAL
        self.note = ""  # A line that borrows the counters' place.
        self.counting = False  # Whether the note must leave the mines left in view.
        self.summary = ""  # A finished game's figures, on a rig that narrates.

    def replay(self) -> Iterator[bytes]:
        """Once a game is over, all that a review needs, in pieces."""
        return iter(())


class Page(Screen):
    """A title and rows, each a label and a value."""

    is_home = False  # Whether it is the menu, whose title a one-line display leaves out.
    note = ""  # A line that borrows the title's place where the footer does not fit.
    main_rows = 0  # So many rows at the top stand out from the rest.
    patient = False  # Whether it stays open under a long press, which otherwise goes back.

    def __init__(self, title: str) -> None:
        self.title = title
        self.caption = title  # The title bar shows this when the title is in a banner with a face.
        self.face: int | None = None
        self.footer = ""
        self.rows: list[tuple[str, str]] = []  # Replaced, never changed, once it is shown.
        self.kinds: dict[int, int] = {}  # The kind of each row that is not TEXT.
        self.stops: list[int] = []  # The rows that can be selected.
        self.selected = -1
        # A colour to show instead of the page. Black also turns the lights off.
        self.fill: int | None = None
        self.target: tuple[int, ...] = ()  # A point to touch, in eighths of the unrotated display.
        self.private = False  # Whether the rows would give a board away.

    def first_row(self, lines: int) -> int:
        """The top row on a display with this many lines. Pages turn a screenful at a time."""
        return max(0, self.selected) // lines * lines
