"""Reads a hint's pages as a player would, and checks each sentence against its marked cells.

It imports nothing of the game's, and fails on any sentence that it does not know.
"""

import re

BOXED, TICKED, ALSO_TICKED, MINE, STRIPED = 1, 2, 4, 5, 6
_TALLY = re.compile(
    r"The (?:boxed (\d) touches|board has) (?:only )?(\d+) mines?(?: \(([^)]*)\))?(.*)"
)
_SUPPOSED = re.compile(
    r"(?:If .* were (a mine|safe),|Then|Then with [^,]*,) the (?:boxed (\d)|board) (.*)"
)


class Reader:
    """`seen` is a checker.Seen. The hint is that `cell` is a `mine`, or is not."""

    def __init__(self, seen, flags, cell, mine):
        self.seen, self.flags, self.cell, self.mine = seen, flags, cell, mine
        self.limits = []  # From earlier pages: some cells, and the least and most mines in them.
        self.supposed = {}
        self.boxed_before = set()
        self.proved = False
        self.kinds = set()

    def read(self, text, marks):
        """`text` is without what it says to press. `marks` are by (row, col)."""
        self.marked = {mark: {c for c in marks if marks[c] == mark} for mark in range(1, 7)}
        self.stripes = self.marked[STRIPED]
        self.safes = self.marked[ALSO_TICKED]
        assert self.stripes <= self.seen.covered
        assert ("tripe" in text) <= bool(self.stripes)
        if "Other numbers prove" not in text:
            assert text.endswith(" Ticks are safe.") == bool(self.safes)
        text = text.removesuffix(" Ticks are safe.")
        if re.search("his other \\d", text):
            assert self.marked[BOXED] != self.boxed_before
            text = text.replace("This other", "The boxed").replace("this other", "the boxed")
        self.boxed_before = self.marked[BOXED]
        if match := _TALLY.fullmatch(text):
            self._tally(*match.groups())
        elif match := _SUPPOSED.fullmatch(text):
            assert ("with mines in" in text) == ("too many" in text)
            assert ("with the stripes safe" in text) == ("too few" in text)
            self._suppose(*match.groups())
        elif match := re.fullmatch(r"So its other cells, now striped, hold at least (\d) .*", text):
            elsewhere, _, most = self.limits.pop()
            near, owed = self._clue(None)
            assert near == self.stripes | elsewhere and int(match[1]) == owed - most
            self.limits.append((self.stripes, owed - most, 8))
            self.kinds.add("at least")
        elif match := re.fullmatch(r"Every way to place (\d+ )?mines? that fits .*", text):
            known = self.marked[MINE] - {self.cell}
            assert not match[1] or int(match[1]) == self.seen.mines - len(known)
            assert text.endswith("safe.") != self.mine
            clues = self.marked[BOXED]
            self._conclude("every way", self.mine)
            assert self.seen.proves(self.cell, self.mine, clues, known, self.safes, bool(match[1]))
        elif match := re.fullmatch(r"The boxed ([\d, and]+) proves? it\.", text):
            digits = [str(self.seen.numbers[clue]) for clue in sorted(self.marked[BOXED])]
            assert re.findall(r"\d", match[1]) == digits
        elif text.startswith("Other numbers prove each"):
            assert self.proved and (self.safes or self.marked[MINE] - self.flags - {self.cell})
        else:
            assert text in ("The count of mines proves it.", "The boxed numbers prove it.", "")

    def _clue(self, digit, new_mines=()):
        """The one boxed number's plain and striped cells, and the mines that it still lacks."""
        if self.marked[BOXED]:
            (clue,) = self.marked[BOXED]
            self.number, near = self.seen.numbers[clue], self.seen.round(clue)
            assert digit in (None, str(self.number))
        else:
            assert digit is None
            self.number, near = self.seen.mines, self.seen.covered
        self.known = self.marked[MINE] & near - {self.cell, *new_mines}
        assert self.stripes <= near
        return near - self.known - self.safes, self.number - len(self.known)

    def _in_stripes(self):
        """The least and the most, by the pages so far."""
        groups = [cells for cells, _, _ in self.limits]
        assert sorted(cell for cells in groups for cell in cells) == sorted(self.stripes)
        return sum(limit[1] for limit in self.limits), sum(limit[2] for limit in self.limits)

    def _conclude(self, kind, mine):
        assert mine == self.mine
        self.proved = True
        self.kinds.add(kind)

    def _tally(self, digit, total, brackets, rest):
        parts = dict.fromkeys(("flagged", "marked", "in the stripes"), 0)
        for part in brackets.split(", ") if brackets else ():
            count, name = re.fullmatch(r"(?:already |at most )?(?:(\d+) )?(.*)", part).groups()
            parts[name] = int(count or total)
        near, owed = self._clue(digit)
        is_halfway = "its last" in rest and not self.mine  # A mine that makes the cell safe.
        if is_halfway:
            own = near - self.stripes
            assert not own  # It is marked already, so it is the one that the brackets leave out.
            near, owed = near | {None}, owed + 1
            assert parts["flagged"] + parts["marked"] == len(self.known) - 1
        else:
            assert parts["flagged"] == len(self.known & self.flags)
            assert parts["marked"] == len(self.known - self.flags)
        assert int(total) == self.number
        figure = int((re.findall(r"\d+", rest) or [1])[0])
        if rest in (".", ", so the tick is safe."):
            assert owed == parts["in the stripes"] == (self._in_stripes()[0] if owed else 0)
            assert self.cell in near - self.stripes and self.cell in self.marked[TICKED]
            self._conclude(("number" if digit else "count") + " is met", False)
        elif "its last" in rest:
            assert parts["in the stripes"] == self._in_stripes()[1]
            assert figure == len(near - self.stripes) == owed - parts["in the stripes"]
            if is_halfway:
                self.kinds.add("pattern")
            else:
                assert self.cell in near - self.stripes
                self._conclude("last cells", True)
        elif "covered cell" in rest:
            assert figure == len(near) == owed and self.cell in near
            self._conclude("no more room", True)
        elif "hold at most" in rest:
            assert figure == owed
            self.limits.append((self.stripes, 0, owed))
        elif "cells hold" in rest:
            assert figure == owed and near == self.stripes
            self.limits.append((self.stripes, owed, owed))
        elif "stripes have room for only" in rest:
            assert figure == len(self.stripes)
            self.limits.append((self.stripes, 0, figure))
        else:
            assert "which leaves" in rest and figure == owed

    def _suppose(self, opening, digit, rest):
        if opening:
            self.supposed = {self.cell: opening == "a mine"}
            assert self.supposed[self.cell] != self.mine
        near, owed = self._clue(digit)
        mines = {cell for cell in near if self.supposed.get(cell)}
        free = near - self.supposed.keys()
        figure = int((re.findall(r"\d+", rest) or [0])[0])
        if "too many" in rest:
            assert figure == len(self.known | mines) > self.number
            assert self.stripes == mines - {self.cell}
        elif "too few" in rest:
            assert figure == len(self.known | mines | free) < self.number
            assert self.stripes == near - free - mines - {self.cell}
        elif rest == "would need a mine in each striped cell.":
            assert free == self.stripes and len(free | mines) == owed
            self.supposed |= dict.fromkeys(free, True)
        else:
            assert rest.endswith("the stripes would be safe.")
            assert self.stripes <= free and len(mines) == owed and figure == self.number
            self.supposed |= dict.fromkeys(self.stripes, False)
        if " too " in rest:
            self._conclude("supposing", rest.endswith("is a mine."))
