"""Weighs the plain moves, which are nearly all, by carrying what is proved from one to the next."""

from __future__ import annotations

from minesweeper.game.cells import FLAGGED, MINE
from minesweeper.game.deduce import Knowledge
from minesweeper.review import FLAGGING, FLAGS, OPENING, PROVED, WRONG_FLAG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Generator, Iterator

    from minesweeper.review import Review
    from minesweeper.review.timeline import Timeline


def proving(review: Review) -> Iterator[None]:
    """Go on until a reveal that one or two numbers do not prove, in steps."""
    timeline = review.timeline
    prover, cells, log = _Prover(timeline), timeline.run.game.cells, timeline.log
    opening = 0
    while opening < timeline.length and log.is_flag(opening):
        opening += 1
    for move in range(review.weighed, timeline.length):
        if log.is_flag(move):
            if not cells[log.cells[move]] & MINE and _is_planted(timeline, move):
                review.note(WRONG_FLAG, 0, FLAGS)
            else:
                prover.settles(log.cells[move], move)  # Later moves are likely to lean on it.
                review.note(FLAGGING, 0)
        elif move == opening and not log.start:
            review.note(OPENING, 0)
        elif (yield from prover.proves(move)):
            review.note(PROVED, 0)
        else:
            review.needs_judge = True
            return
        yield


def _is_planted(timeline: Timeline, move: int) -> bool:
    log = timeline.log
    cell = log.cells[move]
    turns = sum(log.cells[earlier] == cell and log.is_flag(earlier) for earlier in range(move))
    return turns % 2 == bool(log.start and log.start[cell] & FLAGGED)


class _Prover:
    """A proof is never wrong, so what it decides can be read off the finished board."""

    def __init__(self, timeline: Timeline) -> None:
        game = timeline.run.game
        self._timeline = timeline
        self._cells = game.cells
        self._knowledge = Knowledge(game.grid, bytearray(game.grid.size), game.mines)
        self._found: list[int] = []
        for cell in range(game.grid.size):
            self._knowledge.undecided[cell] = 1

    def proves(self, move: int) -> Generator[None, None, bool]:
        """Whether all that a move opened was proved safe."""
        knowledge, found, targets = self._knowledge, self._found, self._timeline.targets(move)
        if any(self._cells[cell] & MINE for cell in targets):
            return False
        caught_up = False
        while not all(self.settles(cell, move) for cell in targets):
            if not caught_up:
                yield from self._catching_up(move)
                caught_up = True
            yield from knowledge.by_single_numbers(self._prove)
            if not found:
                yield from knowledge.by_pairs(self._prove)
            if not found:
                return False
            while found:
                self._decide(found.pop())
                yield
        return True

    def settles(self, cell: int, position: int) -> bool:
        """Whether a cell is proved, if need be by one number beside it. That is quick to see."""
        cells, opened, knowledge = self._cells, self._timeline.opened, self._knowledge
        for step in knowledge.grid.steps(cell) if knowledge.undecided[cell] else ():
            if opened[cell + step] <= position:
                for near in knowledge.cells_round(cell + step):
                    if opened[near] > position and (cells[near] ^ cells[cell]) & MINE:
                        break
                else:
                    self._decide(cell)
                    break
        return not knowledge.undecided[cell]

    def _catching_up(self, position: int) -> Iterator[None]:
        knowledge, opened, visible = self._knowledge, self._timeline.opened, self._knowledge.visible
        for cell in range(len(opened)):
            if opened[cell] <= position and not visible[cell]:
                self._decide(cell)
                visible[cell] = 1
                for near in knowledge.cells_round(cell):
                    knowledge.room[cell] += 1
                    knowledge.owed[cell] += self._cells[near] & MINE > 0
                yield

    def _prove(self, clues: tuple[int, ...], cells: Collection[int], mines: bool) -> None:
        self._found.extend(cell for cell in cells if cell not in self._found)

    def _decide(self, cell: int) -> None:
        if self._knowledge.undecided[cell]:
            self._knowledge.decide(cell, self._cells[cell] & MINE > 0)
