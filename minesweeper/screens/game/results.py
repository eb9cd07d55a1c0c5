"""The figures of a finished game."""

from __future__ import annotations

from minesweeper.game.codes import encode
from minesweeper.levels import LEVELS
from minesweeper.play.run import GIVEN, HINTED, LUCKY, REPLAYED
from minesweeper.scene import COOL, DEAD, NO_VALUE
from minesweeper.screens import LEAVE, RESTART, RESUME, REVIEW, SAME_BOARD, UNDO
from minesweeper.screens.dialog import Dialog, hundredths
from minesweeper.screens.level_rows import heading, level_row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.play.run import Run
    from minesweeper.screens.context import Context

_CAUSES = ((REPLAYED, "retry"), (GIVEN, "given"), (HINTED, "hints"), (LUCKY, "luck"))
_CHOICES = (
    ("Menu", LEAVE),
    ("Play again", RESTART),
    ("Review", REVIEW),
    ("See the board", RESUME),
    ("Same board", SAME_BOARD),
    ("Undo the mine", UNDO),
)


def figures(run: Run) -> list[tuple[str, str]]:
    """The labels and values that sum up a run."""
    won = run.game.state == "won"
    rows = [
        ("Time", hundredths(run.ms // 10) + " s"),
        ("3BV", str(run.bbbv) if won else f"{run.bbbv_done}/{run.bbbv}"),
        ("3BV/s", hundredths(run.rate) if run.ms else NO_VALUE),
        ("Efficiency", f"{run.bbbv_done * 100 // max(1, run.clicks)}%"),
    ]
    if run.dealt:
        rows.append(("Code", encode(run.game)))
    return rows


class Results(Dialog):
    """A win also shows where it stands among the best times."""

    def __init__(self, context: Context, run: Run) -> None:
        won = run.game.state == "won"
        super().__init__(
            context, "New best!" if run.new_best else "You win!" if won else "Game over"
        )
        self._run = run
        self._won = won
        self._figures = figures(run)
        self._pick = 0
        self.face = COOL if self._won else DEAD
        self.caption = LEVELS[run.level][0]
        self.footer = f"{self.traits.buttons[0]}: choose   {self.traits.buttons[1]}: menu"

    def build(self) -> None:
        run = self._run
        if self.traits.cap_flags:
            self.add("Score", run.score())
        for label, value in self._figures:
            if len(label) + len(value) < self.traits.columns:
                self.add(label, value)
            else:
                self.add_text(f"{label} {value}")
        if self._won and run.unranked:
            causes = [word for bit, word in _CAUSES if run.unranked & bit]
            self.add("No best time", causes[0] if causes else "")
        self._add_choices()
        if self.context.scores.fault and not run.is_given():
            self.add_text(f"Not saved: {self.context.scores.fault}.")
        elif self._won:
            self.add(*heading(self))
            for level in self.traits.levels:
                self.add(*level_row(self, level, run.mode))

    def back(self) -> None:
        self.navigator.home()

    def _add_choices(self) -> None:
        """A row each if there is room, and otherwise one row to step through."""
        if self._won or len(self.rows) + len(_CHOICES) > self.traits.lines:
            label, answer = _CHOICES[self._pick]
            self.add_stepper("Next", label, self._step, lambda: self._answer(answer))
            return
        for choice in _CHOICES:
            self._add_choice(*choice)

    def _add_choice(self, label: str, answer: int) -> None:
        self.add(label, "", lambda: self._answer(answer))

    def _step(self, by: int) -> None:
        self._pick = (self._pick + by) % (len(_CHOICES) - self._won)

    def _answer(self, answer: int) -> None:
        if answer == LEAVE:
            self.back()
        else:
            self.navigator.back(answer)
