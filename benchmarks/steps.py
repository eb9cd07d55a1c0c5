"""The thumb's work: the cursor steps of a player who never errs, and takes the nearest move."""

from __future__ import annotations

from collections.abc import Iterator
from statistics import mean

from minesweeper.game import Game
from minesweeper.game.cells import COUNT, FLAGGED, REVEALED
from minesweeper.game.unfinished import next_unfinished

_GAMES = 30
# A name; and whether the player has diagonals, flag chords and the jump.
_WAYS = (
    ("four directions", False, False, False),
    ("with diagonals", True, False, False),
    ("and flag chords", True, True, False),
    ("and the jump, with each as a step", True, True, True),
)

Move = tuple[int, list[int], bool]  # Where the cursor must be, the cells, and whether to flag them.


def _plain_moves(game: Game, flag_chords: bool) -> Iterator[Move]:
    """What single numbers prove, given the flags."""
    cells = game.cells
    for number in range(len(cells)):
        near = [number + step for step in game.grid.steps(number)]
        bare = [cell for cell in near if not cells[cell] & (REVEALED | FLAGGED)]
        if not (bare and cells[number] & REVEALED):
            continue
        owed = (cells[number] & COUNT) - sum(bool(cells[cell] & FLAGGED) for cell in near)
        if not owed or (owed == len(bare) and flag_chords):
            yield number, bare, owed > 0
        if owed in (0, len(bare)):
            yield from ((cell, [cell], owed > 0) for cell in bare)


def count_steps(seed: int, diagonals: bool, flag_chords: bool, jump: bool) -> int:
    """In one no-guess Expert game."""
    game, cursor, steps = Game(24, 20, 99, seed, no_guess=True), 250, 0

    def walk(start: int, end: int) -> int:
        down, across = abs(start // 20 - end // 20), abs(start % 20 - end % 20)
        return max(down, across) if diagonals else down + across

    game.reveal(*divmod(cursor, 20))
    while not game.over:
        moves = list(_plain_moves(game, flag_chords))
        if not moves and (hint := game.hint(divmod(cursor, 20))):
            cell = game.grid.index(*hint.cell)
            moves = [(cell, [cell], hint.kind == "mine")]
        landing = next_unfinished(game, cursor, []) if jump else cursor
        cost, _, (cursor, cells, flag) = min(
            (min(walk(cursor, move[0]), 1 + walk(landing, move[0])), -len(move[1]), move)
            for move in moves
        )
        steps += cost
        for cell in cells:
            (game.flag if flag else game.reveal)(*divmod(cell, 20))
    return steps


def print_steps() -> None:
    print("\n## Cursor steps in an Expert game\n\n| | mean |\n| --- | ---: |")
    for name, *way in _WAYS:
        print(f"| {name} | {mean(count_steps(seed, *way) for seed in range(_GAMES)):.0f} |")


if __name__ == "__main__":
    print_steps()
