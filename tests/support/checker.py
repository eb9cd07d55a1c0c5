"""Checks proofs and plays boards from what a player sees. It imports nothing of the game's."""

from itertools import combinations


class Seen:
    """A position: the open numbers by (row, col), and the count of mines."""

    def __init__(self, game):
        self.cells = {(r, c) for r in range(game.rows) for c in range(game.cols)}
        self.mines = game.mines
        packed = {cell: game.cells[cell[0] * game.cols + cell[1]] for cell in self.cells}
        self.numbers = {cell: byte & 15 for cell, byte in packed.items() if byte & 0xC0 == 0x40}
        self.covered = self.cells - self.numbers.keys()

    def round(self, cell):
        return {(cell[0] + r, cell[1] + c) for r in (-1, 0, 1) for c in (-1, 0, 1)} & self.covered

    def proves(self, cell, mine, clues, mines=(), safes=(), uses_count=False):
        """Whether these parts leave no way for the cell to be the opposite."""
        sums = [(self.round(clue), self.numbers[clue]) for clue in clues]
        sums += [(self.covered, self.mines)] * uses_count
        given = dict.fromkeys(mines, 1) | dict.fromkeys(safes, 0) | {cell: int(not mine)}
        return not _can_hold(sums, given)


def _can_hold(sums, given):
    """Whether each set of cells can hold its number of mines, with some cells `given`."""
    sums = [
        (cells - given.keys(), total - sum(given[cell] for cell in cells & given.keys()))
        for cells, total in sums
    ]
    if any(not 0 <= total <= len(cells) for cells, total in sums):
        return False
    sums = [each for each in sums if each[0]]
    if len(sums) <= 1:
        return True
    cells, total = min(sums, key=lambda each: (0 < each[1] < len(each[0]), len(each[0])))
    return any(
        _can_hold(sums, {cell: int(cell in mines) for cell in cells})
        for mines in combinations(cells, total)
    )


def check(seen, hint):
    """Assert that a hint follows from its shown parts, and from no fewer numbers."""
    leans, mine = {*hint.mines, *hint.safes}, hint.kind == "mine"
    assert hint.cell in seen.covered - leans and leans <= seen.covered
    given = (hint.mines, hint.safes)
    assert seen.proves(hint.cell, mine, hint.clues, *given, hint.uses_count)
    for fewer in combinations(hint.clues, len(hint.clues) - 1) if hint.clues else ():
        assert not seen.proves(hint.cell, mine, fewer, *given, hint.uses_count)
    touched = [cell for clue in hint.clues for cell in seen.round(clue)]
    if hint.uses_count:
        assert not seen.proves(hint.cell, mine, hint.clues, *given)
    else:
        assert leans <= set(touched)
    assert set(hint.shared) == {c for c in touched if touched.count(c) > 1} - leans - {hint.cell}


def falls_to(game, first, reach):
    """Whether single numbers finish a dealt board, with pairs that are at most `reach` apart."""
    seen = Seen(game)
    seen.covered = set(seen.cells)
    layout = {cell for cell in seen.cells if game.cells[cell[0] * game.cols + cell[1]] & 0x80}
    opened, proved = set(), {first}
    while proved:
        seen.covered -= proved
        opened |= proved - layout
        edge = {number: cells for number in opened if (cells := seen.round(number))}
        opened, proved = set(edge), set()
        owed = {number: len(cells & layout) for number, cells in edge.items()}
        for number, cells in edge.items():
            if owed[number] in (0, len(cells)):
                proved |= cells
        for one in () if proved else edge:
            for other in edge:
                near = max(abs(one[0] - other[0]), abs(one[1] - other[1])) <= reach
                if near and owed[one] - owed[other] == len(edge[one] - edge[other]):
                    proved |= edge[one] ^ edge[other]
    return seen.covered <= layout
