"""A page that the player moves through and chooses from."""

from __future__ import annotations

from minesweeper.actions import BACK, DOWN, FLAG, LEFT, POINT, RESET, REVEAL, RIGHT, UP
from minesweeper.screens.screen import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from minesweeper.screens.session import Session


def hundredths(value: int) -> str:
    """1234 as "12.34"."""
    return f"{value // 100}.{value % 100:02d}"


def best_time(ms: int) -> str:
    """A best time in seconds, or a dash for none."""
    return hundredths(ms // 10) if ms else "-"


def wrap(text: str, columns: int) -> list[str]:
    """`text` in lines of at most `columns`, broken at spaces where it can be."""
    lines = []
    while len(text) > columns:
        cut = text.rfind(" ", 1, columns + 1)
        lines.append(text[: cut if cut > 0 else columns])
        text = text[cut + 1 if cut > 0 else columns :]
    return lines + [text]


class Dialog(Page):
    """Subclasses fill in their rows in `build`, which runs again after every choice."""

    def __init__(self, session: Session, title: str, selected: int = 0) -> None:
        super().__init__(title)
        self.session = session
        self.wide = session.columns >= 30
        self.footer = f"{session.buttons[0]}: choose   {session.buttons[1]}: back"
        self.selected = selected
        self._choices: dict[int, Callable[[], object]] = {}
        self._steppers: dict[int, Callable[[int], object]] = {}
        self.rebuild()

    def build(self) -> None:
        """Call `add`, `add_stepper` and `add_text` for each row."""

    def back(self) -> None:
        """Leave the page."""
        self.session.show_menu()

    def onward(self) -> None:
        """REVEAL was pressed where there is nothing to choose."""
        self.back()

    def add(self, label: str, value: str = "", choose: Callable[[], object] | None = None) -> None:
        """Add a row."""
        if choose:
            self._choices[len(self.rows)] = choose
        self.rows.append((label, value))

    def add_stepper(
        self,
        label: str,
        value: object,
        step: Callable[[int], object],
        choose: Callable[[], object] | None = None,
    ) -> None:
        """Add a row whose value LEFT and RIGHT change. Without `choose`, REVEAL is RIGHT."""
        self._steppers[len(self.rows)] = step
        self.add(label, f"< {value} >", choose or (lambda: step(1)))

    def add_text(self, text: str) -> None:
        """Add as many rows as `text` needs."""
        for line in wrap(text, self.session.columns):
            self.add(line)

    def rebuild(self) -> None:
        """Make the rows again from the present state."""
        self.rows, self._choices, self._steppers = [], {}, {}
        self.build()
        # Rows that do nothing are stops only where the page must scroll to show them.
        scrolls = len(self.rows) > self.session.lines
        self.stops = [
            row
            for row in range(len(self.rows))
            if row in self._choices or (scrolls and self.rows[row] != ("", ""))
        ]
        if self.selected not in self.stops:
            self.selected = self.stops[0] if self.stops else -1

    def handle(self, action: int, payload: int) -> None:
        """Move, choose or go back."""
        row, stops = self.selected, self.stops
        if action in (UP, DOWN) and stops:
            self.selected = stops[(stops.index(row) + (1 if action == DOWN else -1)) % len(stops)]
        elif action == POINT and payload in stops:
            self.selected = payload
        elif action in (FLAG, RESET, BACK):
            self.back()
        elif action == REVEAL or (action in (LEFT, RIGHT) and row in self._steppers):
            if action == REVEAL:
                self._choices.get(row, self.onward)()
            else:
                self._steppers[row](1 if action == RIGHT else -1)
            if self.session.screen is self:
                self.rebuild()
