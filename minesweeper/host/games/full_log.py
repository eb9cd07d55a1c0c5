"""A computer's log, which has room for what a board's leaves out."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from minesweeper.actions import CHORD, FLAG, REVEAL
from minesweeper.game.cells import FLAGGED, REVEALED
from minesweeper.play.run import HINTED, MoveLog

if TYPE_CHECKING:
    from minesweeper.play.run import Move, Run

MOST_MOVES = 60_000  # And as many wasted clicks.
OFF_THE_BOARD = 0xFFFF  # As a cell. Other programs count such clicks.


class Click(NamedTuple):
    """One that changed nothing."""

    before: int  # The move that came next.
    kind: Move
    cell: int
    ms: int


class FullLog(MoveLog):
    """One run's moves, with its wasted clicks and its hints."""

    def __init__(self) -> None:
        super().__init__(1)
        self.cells *= MOST_MOVES  # Filling them one by one would be a third of a restart's time.
        self.gaps *= MOST_MOVES
        self.wasted: list[Click] = []
        self.hints: int | None = 0  # None if some were taken while nothing counted them.
        self.turned = False  # Whether the player saw the board a quarter turn clockwise.
        self.run: Run | None = None
        self._unsettled: tuple[Click, int] | None = None  # With the run's clicks before it.

    def take_up(self, run: Run) -> None:
        super().take_up(run)
        self.run, self.wasted, self.hints = run, [], None if run.unranked & HINTED else 0

    def follow(self, run: Run) -> None:
        """A second try takes the log over with its last moves undone, so their clicks go too."""
        if run is not self.run:
            self.run, self.hints, self._unsettled = run, 0, None
            now = (self.count, run.ms)
            self.wasted = [click for click in self.wasted if (click.before, click.ms) <= now]
            if not self.start:
                run.clicks = self.count + len(self.wasted)

    def press(self, run: Run, action: int) -> None:
        self.follow(run)
        self.settle()
        kind = _harmless_kind(action, run.game.cells[run.cursor])
        if kind and run.game.state == "playing":
            self._unsettled = Click(self.count, kind, run.cursor, run.ms), run.clicks

    def take_hint(self) -> None:
        if self.hints is not None:
            self.hints += 1

    def settle(self) -> None:
        """The board has dealt with the last press. If that made no move, it was a wasted click."""
        if self._unsettled is None or self.run is None:
            return
        (click, clicks), self._unsettled = self._unsettled, None
        has_jumped = self.run.cursor != click.cell
        if self.count == click.before and not (self.overflowed or has_jumped):
            self.run.clicks = clicks + 1
            if len(self.wasted) < MOST_MOVES:
                self.wasted.append(click)


def wasted_in(log: MoveLog | None) -> list[Click]:
    """A board's log has none."""
    return log.wasted if isinstance(log, FullLog) else []


def _harmless_kind(action: int, cell: int) -> Move | None:
    """The click that an action is, if it can leave this cell and its neighbours as they are."""
    if action == CHORD or (action == REVEAL and cell & REVEALED):
        return "chord"
    if action == REVEAL and cell & FLAGGED:
        return "reveal"
    return "flag" if action == FLAG and cell & REVEALED else None
