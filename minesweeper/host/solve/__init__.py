"""`minesweeper solve`: a position's safe cells, mines and odds.

`reader` makes a `Position` of text, `analysis` works out what follows from it by `counting`,
and `answer` says that, with the coach's `proof`.
"""

from __future__ import annotations

import json
import os
import shutil
import sys
from argparse import Namespace

from minesweeper.host.board_files import blaming
from minesweeper.host.solve.analysis import analyse
from minesweeper.host.solve.answer import Answer
from minesweeper.host.solve.position import Position
from minesweeper.host.solve.reader import bytes_from, read_position

_FEWEST_COLUMNS = 40


def solve(arguments: Namespace) -> None:
    """Print the answer, and with --window show it too."""
    with blaming("the position" if arguments.source == "-" else arguments.source, "solve"):
        position = read_position(bytes_from(arguments.source))
        _set_count(position, arguments.mines)
        try:
            found = analyse(position)
        except ValueError as error:
            raise ValueError(". ".join([str(error), *position.notes])) from None
    answer = Answer(position, found)
    if arguments.json:
        print(json.dumps(answer.data()))
        for note in answer.notes:
            print("minesweeper: " + note, file=sys.stderr)
        return
    columns = max(_FEWEST_COLUMNS, shutil.get_terminal_size().columns - 1)
    print("\n".join(answer.lines(columns, _wants_colour(arguments))))
    if arguments.window:
        from minesweeper.host.solve.window import show

        show(arguments, position, found, answer.cell)


def _set_count(position: Position, mines: int | None) -> None:
    if mines is not None:
        if position.mines not in (None, mines):
            position.notes.append(f"--mines {mines} is used in place of its own {position.mines}.")
        position.mines = mines
    most = position.grid.size
    if position.mines is not None and not 0 <= position.mines <= most:
        raise ValueError(
            f"the mine count is {position.mines}, but a board of this size has from 0 to {most};"
            " give its total with --mines N"
        )


def _wants_colour(arguments: Namespace) -> bool:
    if arguments.plain or os.environ.get("NO_COLOR") or os.environ.get("TERM", "dumb") == "dumb":
        return False
    return sys.stdout.isatty()
