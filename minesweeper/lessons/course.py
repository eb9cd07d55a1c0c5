"""The lessons, in order. Their numbers are stored with the player's progress, so only append.

A title has at most 15 letters, to leave room for "done" on a display of 20 columns.
"""

from __future__ import annotations

from minesweeper.language import N_
from minesweeper.lessons import (
    BEST_GUESS,
    CHORD,
    FLAG,
    KNOWN_MINES,
    MINE_COUNT,
    NO_FLAGS,
    ONE_NUMBER,
    Lesson,
)

LESSONS = (
    Lesson(
        N_("Reading numbers"),
        N_("Find a number that has its marked mine, and open its other cells."),
        ONE_NUMBER,
        "ooooooo ooooooo *.*oooo ...oooo",
        NO_FLAGS,
    ),
    Lesson(
        N_("Flagging mines"),
        N_("Flag each mine that one number proves."),
        ONE_NUMBER,
        "**..... .oo*o*. *ooooo* .ooooo.",
        FLAG,
    ),
    Lesson(
        N_("Opening faster"),
        N_("Chord on a number that has all its flags."),
        ONE_NUMBER,
        "**..... *ooo*.. ooooo.. ooooo*.",
        CHORD,
    ),
    Lesson(
        N_("Pattern 1-1"),
        N_("Find the 1-1, and open what it proves safe."),
        "1-1",
        "*oooooo .oooooo ..*..*. ......*",
    ),
    Lesson(
        N_("Pattern 1-2"),
        N_("Find the 1-2, and open what it proves safe."),
        "1-2",
        "*ooooo. .ooooo* *..*.*. ......*",
    ),
    Lesson(
        N_("Pattern 1-2-1"),
        N_("Find the 1-2-1, and open what it proves safe."),
        "1-2-1",
        "oooooo. oooooo* *.*..*. ....*..",
    ),
    Lesson(
        N_("Pattern 1-2-2-1"),
        N_("Find the 1-2-2-1, and open what it proves safe."),
        "1-2-2-1",
        "*oooooo .oooooo .*..**. .*....*",
    ),
    Lesson(
        N_("Known mines"),
        N_("Allow for the flags, find a pattern, and open what it proves safe."),
        KNOWN_MINES,
        ".*ooo*. *.ooo*. ...*.*. .......",
    ),
    Lesson(
        N_("The mine count"),
        N_("Use the count of mines to find the safe cells, and open them."),
        MINE_COUNT,
        ".*ooooo oooo*oo *oooooo .oooooo",
    ),
    Lesson(
        N_("The best guess"),
        N_("Nothing is certain. Open a cell with the least risk."),
        BEST_GUESS,
        "*...... .o...*. *...... ....*o.",
    ),
)
