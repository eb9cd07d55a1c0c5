"""What the tests of kept games and of replays share."""

from pathlib import Path

from minesweeper.host.cli import main
from minesweeper.play.finished_game import pieces


def packed(game):
    return b"".join(pieces(game))


def refusal(capsys, *arguments):
    """Its one line, having made sure that it left no file."""
    before = set(Path().rglob("*"))
    assert main(list(arguments)) == 1 and set(Path().rglob("*")) == before
    printed = capsys.readouterr()
    assert printed.out == "" and printed.err.count("\n") == 1
    return printed.err.strip()
