"""The lessons, in order. Their numbers are stored with the player's progress, so only append."""

from __future__ import annotations

from minesweeper.lessons import BEST_GUESS, CHORD, FLAG, KNOWN_MINES, MINE_COUNT, ONE_NUMBER, Lesson

LESSONS = (
    Lesson(
        "Numbers",
        "Open every cell that is not a mine. A number counts the mines in the eight cells round"
        " it. Once it has them all, its other cells are safe.",
        "Find the numbers that have all their mines. {0} opens a cell",
        ONE_NUMBER,
        "**....* ..*o*oo ..ooooo **ooooo",
    ),
    Lesson(
        "Flags",
        "If a number has just as many covered cells as it counts, they are all mines. A flag helps"
        " you remember them.",
        "Flag each cell that must be a mine, with {1}",
        ONE_NUMBER,
        "**..... .oo*o*. *ooooo* .ooooo.",
        FLAG,
    ),
    Lesson(
        "Chords",
        "Press {0} on a number that has all its flags, and it opens the rest at once. That is a"
        " chord.",
        "Press {0} on a number that has all its flags",
        ONE_NUMBER,
        "**..... *ooo*.. ooooo.. ooooo*.",
        CHORD,
    ),
    Lesson(
        "1-1",
        "Two 1s stand side by side. If one has no cells but those that they share, its mine fills"
        " both. The other's own cells are safe.",
        "Find the 1-1 at the edge, and open the safe cell",
        "1-1",
        "*...... .*..*.. oooooo. oooooo*",
    ),
    Lesson(
        "1-2",
        "A 2 beside a 1 can share only one mine with it. If the 2 has one cell of its own, that is"
        " a mine, and the 1's own cells are safe.",
        "Find the 1-2, and open what it proves safe",
        "1-2",
        "*...... .*.*..* *ooooo. .ooooo*",
    ),
    Lesson(
        "1-2-1",
        "Along a wall, a 1-2-1 is a 1-2 from each side. The mines face the 1s, and the cell that"
        " faces the 2 is safe.",
        "Find the 1-2-1, and open what it proves safe",
        "1-2-1",
        "..*.... .*..*.* *oooooo .oooooo",
    ),
    Lesson(
        "1-2-2-1",
        "Along a wall, a 1-2-2-1 is a 1-2 from each end. The mines face the 2s, and the cells that"
        " face the 1s are safe.",
        "Find the 1-2-2-1, and open what it proves safe",
        "1-2-2-1",
        "*....*. .**..*. oooooo. oooooo*",
    ),
    Lesson(
        "Known mines",
        "Take the known mines off each number, and a pattern may appear. With a flag beside both,"
        " a 2-3 is a 1-2, and a 2-2 is a 1-1.",
        "Take the flag off its numbers, and open what is safe",
        KNOWN_MINES,
        "....... ...*.*. *.ooo*. .*ooo*.",
    ),
    Lesson(
        "The mine count",
        "The counter tells how many mines are left. If the numbers need them all, every other cell"
        " is safe.",
        "Use the mines left to find the safe cells",
        MINE_COUNT,
        ".*ooooo oooo*oo *oooooo .oooooo",
    ),
    Lesson(
        "The best guess",
        "A classic board may leave nothing to prove. One mine among five cells is a better bet than"
        " one in two. So are cells that no number touches, if few mines are left.",
        "Nothing is certain. Open the least risky cell",
        BEST_GUESS,
        ".**.... ..*..*. .ooooo* *ooooo.",
    ),
)
