"""What happens on a finished board: the result is counted, explained and left."""

from __future__ import annotations

from minesweeper.actions import HINT, POINT, RESET
from minesweeper.game.bbbv import count_bbbv
from minesweeper.game.cells import FLAGGED, MINE
from minesweeper.modules import HINTS, forget, load
from minesweeper.records.book import RESUMED, SAVED_GAME, stats_key
from minesweeper.records.run import GIVEN
from minesweeper.screens.levels import CUSTOM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from minesweeper.records.run import Run
    from minesweeper.screens.play import Play
    from minesweeper.screens.session import Session

_MASHING_MS = 150  # Presses this close together keep the guard up.
_BLINK_MS = 700


def count_run(session: Session, run: Run) -> None:
    """Put a finished or abandoned run in the records, and drop its save."""
    book, game = session.book, run.game
    if run.saved:
        book.put(SAVED_GAME, b"", True)
        book.put(RESUMED, b"", True)
    if run.unranked & GIVEN:
        return
    stats = book.stats(run.level, game.no_guess)
    stats.count(game.state == "won")
    if game.state == "won" and not run.unranked and run.level != CUSTOM:
        run.new_best = stats.offer(max(1, run.ms), run.rate)
    book.put(stats_key(run.level, game.no_guess), stats.pack(), run.new_best)


def restart(session: Session, run: Run) -> None:
    """A new board like the one in `run`."""
    session.start(run.level, (run.game.rows, run.game.cols, run.game.mines))


def score(run: Run) -> str:
    """The mines that are correctly flagged, out of all."""
    flagged = sum(cell & (MINE | FLAGGED) == MINE | FLAGGED for cell in run.game.cells)
    return f"{flagged}/{run.game.mines}"


class Ending:
    """Takes over a Play once its last frame is drawn."""

    def __init__(self, play: Play) -> None:
        self.verdict = ""
        self._play = play
        self._session = play.session
        self._guard_ms = self._session.settings["guard_ms"]
        self._shown_ms = 0
        self._unexplained = play.state == "lost"
        self._unloaded = ["screens.results", "screens.best_times", "game.codes"]
        self._arcade = self._unexplained and self._session.settings["arcade"]
        self._score = f"Score {score(play.run)}. " if self._session.settings["cap_flags"] else ""
        self._session.ignore_repeats = True
        play.job, play.blocking = self._counting(), True

    def handle(self, action: int) -> None:
        """RESET plays again, and the rest lead to the results. An arcade rig swaps the two."""
        if action in (HINT, POINT):
            return
        if self._guard_ms and (action != RESET or self._arcade):
            self._guard_ms = max(self._guard_ms, _MASHING_MS)
            self._session.ignore_repeats = True
        elif (action == RESET) != self._arcade:
            restart(self._session, self._play.run)
        else:
            self._session.show(load("screens.results", "Results")(self._session, self._play.run))

    def tick(self, ms: int) -> None:
        """Lower the guard against presses that were meant for the game, and blink."""
        self._guard_ms = max(0, self._guard_ms - ms)
        if self._arcade:
            self._shown_ms = (self._shown_ms + ms) % (12 * _BLINK_MS)
            beat = self._shown_ms // _BLINK_MS
            self._play.note = self.verdict if 6 <= beat < 11 else "" if beat % 2 else "GAME OVER"

    def rest(self) -> None:
        """The result is safe, so a loss can now be looked into, and the next page made ready."""
        if self._unexplained:
            self._unexplained = False
            self._play.job = self._explaining()
        elif self._unloaded:
            forget(HINTS)
            load(self._unloaded.pop())

    def _counting(self) -> Iterator[None]:
        session, run, game = self._session, self._play.run, self._play.game
        for run.bbbv in count_bbbv(game.grid, game.cells, len(game.cells) - game.mines, False):
            yield
        for left in count_bbbv(game.grid, game.cells, game.safe_left, True):
            run.bbbv_done = run.bbbv - left
            yield
        count_run(session, run)
        session.last_run = run
        session.result_unsaved = session.result_unsaved or not run.unranked & GIVEN
        session.events.append("counted")
        if run.new_best:
            session.events.append("new best")
        self._play.note = self._score.strip()

    def _explaining(self) -> Iterator[None]:
        self.verdict = yield from self._play.coaching("judging")
        if not self._arcade:
            self._play.note = self._score + self.verdict
