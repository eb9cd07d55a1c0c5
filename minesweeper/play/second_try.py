"""Runs that go back to a finished board. They leave the records alone, as a given board does."""

from __future__ import annotations

from minesweeper.game.cells import COUNT, MINE, MISTAKE, REVEALED
from minesweeper.play.run import GIVEN, REPLAYED, Run

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.game import Game


def from_the_start(run: Run) -> tuple[Run, int | None]:
    """The same board with every cell covered, and its opening if that is safe."""
    game = run.game
    game.restore(bytes(cell & (MINE | COUNT) for cell in game.cells))
    is_safe = game.first is not None and not game.cells[game.first] & MINE
    return _after(run), game.first if is_safe else None


def before_the_loss(run: Run) -> Run:
    """The position before a lost game's last move, with its time and its cursor."""
    game, cells = run.game, bytearray(run.game.cells)
    for index in game.changed:
        cells[index] &= ~(REVEALED | MISTAKE)
    game.restore(cells)
    game.state = "playing"  # Even if the first reveal lost it.
    second = _after(run)
    second.cursor, second.ms, second.clicks = run.cursor, run.ms, run.clicks
    second.doubts = run.doubts
    if run.log and not run.log.overflowed:
        _rewind(run, run.log.count - 1, second)
    return second


def from_a_review(run: Run, game: Game, moves: int) -> Run:
    """Play on in `game`, which is the run's position after so many of its logged moves."""
    second = Run(game, run.level, GIVEN | REPLAYED)
    second.dealt, second.clicks = run.dealt, moves
    if run.log and moves < run.log.count:
        second.cursor = run.log.cells[moves]
    second.ms = _rewind(run, moves, second)
    return second


def _rewind(run: Run, moves: int, second: Run) -> int:
    """Hand the log on with its first moves, and return the time after them."""
    log = second.log = run.log
    assert log is not None
    log.count, log.end_ms, log.overflowed = moves, log.ms_after(moves), False
    return log.end_ms


def _after(run: Run) -> Run:
    run.game.changed = []
    second = Run(run.game, run.level, GIVEN | REPLAYED)
    second.dealt = run.dealt
    return second
