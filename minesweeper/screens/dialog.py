"""A page that the player moves through and chooses from."""

from __future__ import annotations

from minesweeper.actions import BACK, DOWN, FLAG, LEFT, POINT, RESET, REVEAL, RIGHT, UP
from minesweeper.language import _
from minesweeper.levels import FIRST_ADDED, LEVELS, MOST_LEVELS
from minesweeper.report import wrap
from minesweeper.scene import CHOICE, NO_VALUE, NOTE, STEPPER, Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from minesweeper.screens.context import Context


def level_name(level: int) -> str:
    """A level's name as the player reads it. Commands and files keep the one in LEVELS."""
    if level >= FIRST_ADDED:
        return LEVELS[level][0]
    return (
        _("Beginner"),
        _("Intermediate"),
        _("Expert"),
        _("Custom"),
        _("Pocket"),
        _("Strip"),
        _("Square"),
        _("Dense"),
        _("Standard"),
    )[level]


def save_name(save: bytes, ms: int, columns: int) -> str:
    """A saved game's level and time. The level is shortened if they do not fit `columns`."""
    level = save[0]
    if FIRST_ADDED <= level < MOST_LEVELS:
        from minesweeper.play.saved_game import level_in

        level = level_in(save)
    name = level_name(level) if level < len(LEVELS) else ""
    time = f" {ms // 60_000}:{ms // 1000 % 60:02d}"
    return (name if len(name + time) <= columns else name[:5] + ".") + time


def hundredths(value: int) -> str:
    """1234 as "12.34"."""
    return f"{value // 100}.{value % 100:02d}"


def best_time(ms: int) -> str:
    """A best time in seconds, or a dash for none."""
    return hundredths(ms // 10) if ms else NO_VALUE


class Dialog(Page):
    """Subclasses fill in their rows in `build`, which runs again after every choice."""

    def __init__(self, context: Context, title: str, selected: int = 0) -> None:
        super().__init__(title)
        self.context = context
        self.navigator = context.navigator
        self.traits = context.traits
        self.wide = self.traits.columns >= 30
        # Translators: In a strip, {0}, {1} and {2} are the names of REVEAL, FLAG and RESET.
        self.footer = _("{0}: choose   {1}: back").format(*self.traits.buttons)
        self.selected = selected
        self._choices: dict[int, Callable[[], object]] = {}
        self._steppers: dict[int, Callable[[int], object]] = {}

    def opened(self) -> None:
        """Build the rows only now, as `build` may need what a subclass's constructor sets."""
        self.rebuild()

    def build(self) -> None:
        """Call `add`, `add_stepper` and `add_text` for each row."""

    def back(self) -> None:
        """Leave the page."""
        self.navigator.back()

    def onward(self) -> None:
        """REVEAL was pressed where there is nothing to choose."""
        self.back()

    def add(self, label: str, value: str = "", choose: Callable[[], object] | None = None) -> None:
        """Add a row."""
        if choose:
            self._choices[len(self.rows)] = choose
            self.kinds[len(self.rows)] = CHOICE
        self.rows.append((label, value))

    def add_answer(self, label: str, answer: int, value: str = "") -> None:
        """Add a row that closes the page, and gives the screen beneath this answer."""
        self.add(label, value, lambda: self.navigator.back(answer))

    def add_stepper(
        self,
        label: str,
        value: object,
        step: Callable[[int], object],
        choose: Callable[[], object] | None = None,
    ) -> None:
        """Add a row whose value LEFT and RIGHT change. With no `choose`, REVEAL acts as RIGHT."""
        row, shown = len(self.rows), f"< {value} >"
        shown = shown if len(label + shown) < self.traits.columns else f"<{value}>"
        self.add(label, shown, choose or (lambda: step(1)))
        self._steppers[row], self.kinds[row] = step, STEPPER

    def add_note(self, label: str, value: str = "") -> None:
        """Add a row that is only to be read, and is set apart from the choices."""
        self.kinds[len(self.rows)] = NOTE
        self.add(label, value)

    def add_text(self, text: str) -> None:
        """Add as many rows as `text` needs."""
        for line in wrap(text, self.traits.columns):
            self.add(line)

    def set_apart(self) -> None:
        """Make the rows so far, or the only one, stand out from those that follow."""
        self.main_rows = len(self.rows)

    def rebuild(self) -> None:
        """Make the rows again from the present state."""
        self.rows, self.kinds, self._choices, self._steppers = [], {}, {}, {}
        self.build()
        # A row that does nothing can be selected only on a page that has to scroll.
        scrolls = len(self.rows) > self.traits.lines
        self.stops = [
            row
            for row in range(len(self.rows))
            if row in self._choices or (scrolls and self.rows[row] != ("", ""))
        ]
        if self.selected not in self.stops:
            self.selected = self.stops[0] if self.stops else -1

    def returned(self, answer: int) -> None:
        """Rebuild, as the page that has just closed may have changed what this one shows."""
        self.rebuild()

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
                self.context.controls.repeats = 0
                self._choices.get(row, self.onward)()
            else:
                self._steppers[row](1 if action == RIGHT else -1)
            if not self.navigator.plans:
                self.rebuild()
