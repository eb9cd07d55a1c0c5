"""The figures of a finished game, and what the player can do next."""

from __future__ import annotations

from micropython import const

from minesweeper.actions import REVEAL
from minesweeper.game.codes import encode
from minesweeper.language import N_, _
from minesweeper.levels import CUSTOM
from minesweeper.play.run import GIVEN, HINTED, LUCKY, REPLAYED
from minesweeper.report import wrap
from minesweeper.scene import COOL, DEAD, NO_VALUE
from minesweeper.screens import LEAVE, ODDS, RESTART, RESUME, REVIEW, SAME_BOARD, UNDO
from minesweeper.screens.dialog import Dialog, best_time, hundredths, level_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.play.run import Run
    from minesweeper.screens.context import Context

_MASHING_MS = const(150)  # A REVEAL that follows the last this closely is a key being held.
_CAUSES = (
    (REPLAYED, N_("A second try sets no best time.")),
    (GIVEN, N_("A given board sets no best time.")),
    (HINTED, N_("Won with hints, so this time is not recorded.")),
    (LUCKY, N_("Won at the first reveal, so this time is not recorded.")),
)
_CHOICES = (
    (N_("Play again"), RESTART),
    (N_("Review"), REVIEW),
    (N_("See the odds"), ODDS),
    (N_("See the board"), RESUME),
    (N_("Undo the mine"), UNDO),
    (N_("Same board"), SAME_BOARD),
)
_WORDS = {"3BV": N_("3BV (clicks needed)"), "3BV/s": N_("3BV/s (speed)")}


def figures(run: Run) -> list[tuple[str, str]]:
    """The labels and values that sum up a run."""
    won = run.game.state == "won"
    rows = [
        (_("Time"), hundredths(run.ms // 10) + " s"),
        ("3BV", str(run.bbbv) if won else f"{run.bbbv_done}/{run.bbbv}"),
        ("3BV/s", hundredths(run.rate) if run.ms else NO_VALUE),
        (_("Efficiency"), f"{run.bbbv_done * 100 // max(1, run.clicks)}%"),
    ]
    if run.dealt:
        rows.append((_("Code"), encode(run.game)))
    return rows


def why_no_best(run: Run) -> str:
    """For a win that is unranked."""
    return [_(why) for bit, why in _CAUSES if run.unranked & bit][0]


class Results(Dialog):
    """Answers with the player's choice. Figures that would push one out of view come after."""

    patient = True

    def __init__(self, context: Context, run: Run, choice: int) -> None:
        """It opens on `choice`."""
        won = run.game.state == "won"
        super().__init__(
            context, _("New best!") if run.new_best else _("You win!") if won else _("Game over")
        )
        self._run = run
        self._won = won
        self._pick = choice
        self._guard_ms, self._shown = _MASHING_MS * (choice == RESTART), False
        self.face = COOL if won else DEAD
        self.caption = level_name(run.level)
        keys = _("{0}: choose") if self.traits.points else _("{0}: choose   {1}: menu")
        self.footer = keys.format(*self.traits.buttons)

    def opened(self) -> None:
        self.rebuild()
        self.onward()

    def build(self) -> None:
        choices = [
            (_(label), answer)
            for label, answer in _CHOICES
            if not (self._won and answer in (ODDS, UNDO))
        ]
        if self.traits.points or self.traits.lines < 6:  # Elsewhere a footer names its button.
            choices.append((_("Menu"), LEAVE))
        rows, room = self._figures(), max(0, self.traits.lines - len(choices))
        if 0 < room < len(rows) and not rows[room][0]:  # A value stays with its label.
            room -= 1
        for row in rows[:room]:
            self.add_note(*row)
        for label, answer in choices:
            if answer == self._pick:
                self._first = len(self.rows)
            self.add_answer(label, answer)
        for row in rows[room:]:
            self.add_note(*row)

    def rest(self) -> None:
        self._shown = True

    def tick(self, ms: int) -> None:
        if self._shown:
            self._guard_ms = max(0, self._guard_ms - ms)

    def handle(self, action: int, payload: int) -> None:
        """The press that opened this page must not go on to leave the game behind."""
        self._guard_ms = _MASHING_MS if self._guard_ms and action == REVEAL else 0
        if not self._guard_ms:
            super().handle(action, payload)

    def onward(self) -> None:
        self.selected = self._first

    def back(self) -> None:
        self.navigator.back(LEAVE)

    def _figures(self) -> list[tuple[str, str]]:
        """As rows that fit the display, the most telling first."""
        run, scores, columns = self._run, self.context.scores, self.traits.columns
        listed = figures(run)
        if not self._won:
            del listed[2]  # Half a board has no speed worth its row.
        elif run.unranked:
            listed.insert(1, (why_no_best(run), ""))
        elif run.level != CUSTOM:
            best = best_time(scores.stats(run.level, run.mode).best_ms)
            best = _("NEW {0}").format(best) if run.new_best else best
            listed.insert(1, (_("Best time"), best + " s"))
        if self.traits.cap_flags:
            listed.insert(0, (_("Score"), run.score()))
        if scores.fault and not run.is_given():
            listed.insert(0, (_("Not saved: {0}.").format(scores.fault), ""))
        rows = []
        for label, value in listed:
            label = _(_WORDS[label]) if label in _WORDS else label
            if len(label + value) < columns:
                rows.append((label, value))
            else:
                rows += [(line, "") for line in wrap(label, columns)]
                rows += [("", line) for line in wrap(value, columns) if line]
        return rows
