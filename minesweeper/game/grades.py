"""Generators 2 and 3: gentle boards, and tricky ones.

Single numbers solve a gentle board. Even pairs of touching numbers do not solve a tricky one.
Seeds and board codes depend on every choice made here: see docs/formats.md before editing.
"""

from __future__ import annotations

from minesweeper.game.dealing import scatter
from minesweeper.game.no_guess import Dealer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from minesweeper.game.rng import Random
    from minesweeper.game.rules import Game

_PATIENCE = 10  # A tricky deal may do as much work as this many standard deals.
_MOST_TOO_DENSE = 3
# A number's neighbours are three rows of three bits. With five bits to a row, they can be shifted
# over those of any number that shares one.
_STRIDE = 5
_ROW = 512  # A number's place is row * _ROW + column.
_DIAGONAL = ((1, -1), (1, 1))
_APART = ((0, 2), (1, -2), (1, 2), (2, -2), (2, -1), (2, 0), (2, 1), (2, 2))


def deal_graded(
    game: Game, first: int, mines: set[int], spared: list[int], rng: Random, most_tries: int = 0
) -> Generator[None, None, bool]:
    """Fill `mines`, in steps. False if no board of the game's grade was found.

    Mending a board can open a way round its hard step, so a tricky one is played a second time.
    """
    grid, gentle = game.grid, game.logic == "gentle"
    work = too_dense = tries = 0
    while True:
        tries += 1
        game.tries = 0 if gentle else tries
        mines.clear()
        yield from scatter(grid.size, game.mines, spared, rng, mines)
        dealer = WideDealer(grid, mines, spared, rng)
        dealer.uses_pairs = not gentle
        yield from dealer.deal(first)
        work += dealer.work + 1
        too_dense += not dealer.solved
        found = dealer.solved and gentle
        if dealer.solved and dealer.went_wide:
            dealer = WideDealer(grid, mines, spared, rng)
            dealer.replaying = True
            yield from dealer.deal(first)
            found = not dealer.solved
        never_solved = too_dense == tries == _MOST_TOO_DENSE
        if found or never_solved or tries == most_tries or work > _PATIENCE * dealer.work_limit:
            game.tries = 0
            return found


class WideDealer(Dealer):
    """A dealer that, when stuck, tries diagonal and distant pairs before it moves a mine."""

    went_wide = False  # Whether it has needed two numbers that do not touch.
    replaying = False  # Whether it gives up where touching numbers are not enough.

    def _mend(self, tries: int) -> None:
        edge = self._edge() if self.uses_pairs else {}
        if self._use_pairs(edge, _DIAGONAL):
            return
        if self.replaying:
            self.work += self.work_limit
        elif self._use_pairs(edge, _APART):
            self.went_wide = True
        else:
            super()._mend(tries)

    def _edge(self) -> dict[int, tuple[int, int]]:
        """The safe cells and the mines that are undecided round each number, by its place."""
        edge = {}
        for row in range(1, len(self._open) - 1):
            numbers, col = self._open[row] and self._open[row] & self._near(self._safe, row), 0
            while numbers:
                if numbers & 1:
                    edge[row * _ROW + col] = (
                        _round(self._safe, row, col),
                        _round(self._mines, row, col),
                    )
                numbers, col = numbers >> 1, col + 1
        self.work += len(edge)
        return edge

    def _use_pairs(
        self, edge: dict[int, tuple[int, int]], offsets: tuple[tuple[int, int], ...]
    ) -> bool:
        found = False
        for place, (safe, mines) in edge.items():
            for down, across in offsets:
                other, shift = place + down * _ROW + across, down * _STRIDE + across
                if other not in edge:
                    continue
                their_safe, their_mines = edge[other][0] << shift, edge[other][1] << shift
                own = (safe | mines) & ~(their_safe | their_mines)
                theirs = (their_safe | their_mines) & ~(safe | mines)
                filled = own & mines | theirs & their_safe
                if own | theirs and filled in (0, own | theirs):
                    self._decide_round(place, own)
                    self._decide_round(other, theirs >> shift)
                    found = True
        return found

    def _decide_round(self, place: int, cells: int) -> None:
        row, col = divmod(place, _ROW)
        for down in range(3):
            self._decide(row - 1 + down, (cells >> down * _STRIDE & 7) << col >> 1)


def _round(rows: list[int], row: int, col: int) -> int:
    above, level, below = rows[row - 1] << 1, rows[row] << 1, rows[row + 1] << 1
    return above >> col & 7 | (level >> col & 7) << _STRIDE | (below >> col & 7) << 2 * _STRIDE
