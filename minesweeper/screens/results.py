"""The figures of a finished game."""

from __future__ import annotations

from minesweeper.actions import POINT, RIGHT
from minesweeper.game.codes import encode
from minesweeper.levels import LEVELS
from minesweeper.run import GIVEN, HINTED, LUCKY, REPLAYED
from minesweeper.screens.dialog import Dialog, hundredths
from minesweeper.screens.levels import heading, level_row
from minesweeper.screens.screen import COOL, DEAD, NO_VALUE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.run import Run
    from minesweeper.screens.context import Context

_CAUSES = ((GIVEN, "given"), (HINTED, "hints"), (REPLAYED, "retry"), (LUCKY, "luck"))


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
        self._run = run
        self._won = run.game.state == "won"
        title = "New best!" if run.new_best else "You win!" if self._won else "Game over"
        super().__init__(context, title)
        self.face = COOL if self._won else DEAD
        self.caption = LEVELS[run.level][0]
        self.footer = f"{self.traits.buttons[0]}: menu"

    def build(self) -> None:
        run = self._run
        if self.traits.cap_flags:
            self.add("Score", run.score())
        for label, value in figures(run):
            if len(label) + len(value) < self.traits.columns:
                self.add(label, value)
            else:
                self.add_text(f"{label} {value}")
        if not self._won:
            return
        if run.unranked:
            causes = [word for bit, word in _CAUSES if run.unranked & bit]
            self.add("No best time", causes[0] if causes else "")
        self.add("")
        self.add(*heading(self))
        for level in self.traits.levels:
            self.add(*level_row(self, level, run.game.no_guess))

    def handle(self, action: int, payload: int) -> None:
        scrolls = self.selected >= 0
        if action == POINT or (scrolls and action <= RIGHT):
            super().handle(action, payload)
        else:
            self.back()
