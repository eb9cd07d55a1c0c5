"""Generator 4: plants a tricky board's hard step, and deals the rest round it.

The step lies in a patch at an edge, which is first played alone with its rim open. The rest of
a board can tell a player no more than that rim does. So if touching pairs do not finish the
patch, they finish no board that holds it, and that board need not be played a second time.

Seeds and board codes depend on every choice made here: see docs/formats.md before editing.
"""

from __future__ import annotations

from minesweeper.game.dealing import scatter
from minesweeper.game.grades import WideDealer, deal_graded
from minesweeper.grid import Grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from minesweeper.game.rng import Random
    from minesweeper.game.rules import Game

# How many patches to try. A board may have room for none, so generator 3 is tried after them.
_PATIENCE = 600
_FEWEST_MINES = 3  # No hard step has fewer mines.
_WORK_A_CELL = 16
_WIDTHS = (5, 5, 6, 7, 8)  # Five is all that the smallest levels have the mines for.


def deal_planted(
    game: Game, first: int, mines: set[int], spared: list[int], rng: Random
) -> Generator[None, None, bool]:
    """Fill `mines`, in steps. False if no tricky board was found."""
    if game.mines < _FEWEST_MINES:
        return False
    grid, steps = game.grid, 0
    for tries in range(1, _PATIENCE + 1):
        game.tries = tries
        yield
        patch = yield from _plant(game, mines, spared, rng)
        if not patch:
            continue
        fixed = patch + [cell for cell in spared if cell not in patch]
        if game.mines - len(mines) > grid.size - len(fixed):
            continue
        yield from scatter(grid.size, game.mines - len(mines), fixed, rng, mines)
        dealer = _SparingDealer(grid, mines, fixed, rng)
        # A patch can bar the way for good, so a small board is soon given up for another.
        limit = dealer.work_limit
        dealer.work_limit = min(limit, _WORK_A_CELL * grid.size)
        yield
        for _ in dealer.deal(first):
            steps += 1
            yield
        # A dealer that gives up early claims its whole work limit, so steps tell the time better.
        if dealer.solved or steps > limit // 2:
            game.tries = 0
            return dealer.solved
    return (yield from deal_graded(game, first, mines, spared, rng, _PATIENCE // 4))


def _plant(
    game: Game, mines: set[int], spared: list[int], rng: Random
) -> Generator[None, None, list[int] | None]:
    """Fill `mines` for a random patch, and return the patch's cells if they hold a hard step."""
    patch, inside = _choose_patch(game.grid, rng)
    if not inside or any(cell in inside for cell in spared):
        return None
    # Touching numbers learn little from a line with a mine in every third cell.
    mines.clear()
    mines.update(inside[len(inside) // 2 + rng.below(3) :: 3])
    for _ in range(1 + rng.below(2)):
        mines.add(inside[rng.below(len(inside))])
    yield
    # A rim cell that sees only mines inside, or none, would give cells away, so it becomes a mine.
    rim = [cell for cell in patch if cell not in inside]
    for cell in rim:
        seen = {cell + step in mines for step in game.grid.steps(cell) if cell + step in inside}
        if len(seen) == 1:
            mines.add(cell)
    # More mines would look like a clump, and leave the rest of a small board bare.
    most = min(8, 4 + game.mines // 4, game.mines)
    if len(mines) > most or any(cell in mines for cell in spared):
        return None
    yield
    grid, layout = Grid(3, len(patch) // 3), {patch.index(cell) for cell in mines}
    dealer = _SparingDealer(grid, layout, list(range(grid.size)), rng)
    yield
    yield from dealer.deal(*[patch.index(cell) for cell in rim])
    return patch if dealer.solved and dealer.went_wide else None


def _choose_patch(grid: Grid, rng: Random) -> tuple[list[int], list[int]]:
    """A patch of three lines along an edge, from the edge inward, and the cells inside its rim."""
    rows, cols, down, across, corner = grid.rows, grid.cols, grid.cols, 1, 0
    if rng.below(2):
        rows, cols, down, across = cols, rows, across, down
    if rng.below(2):
        corner, down, across = grid.size - 1, -down, -across
    width = _WIDTHS[rng.below(len(_WIDTHS))]
    if rows < 3 or cols < width:
        return [], []
    # A corner is drawn twice as often, since a patch there takes fewer mines.
    start = min(max(0, rng.below(cols - width + 3) - 1), cols - width)
    columns = range(max(0, start - 1), min(cols, start + width + 1))
    patch = [corner + row * down + col * across for row in range(3) for col in columns]
    columns = range(start, start + width)
    return patch, [corner + row * down + col * across for row in range(2) for col in columns]


class _SparingDealer(WideDealer):
    """A dealer that moves no mine to or from a spared cell."""

    def _pick(self, choices: Callable[[int], int]) -> tuple[int, int] | None:
        return super()._pick(lambda row: choices(row) & ~self._spared[row])
