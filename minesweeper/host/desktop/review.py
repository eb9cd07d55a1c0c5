"""`minesweeper review`: a game's review on this computer's screen, or in print."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Generator, Iterator
from typing import TYPE_CHECKING, TypeVar

from minesweeper.host.board_files import blaming
from minesweeper.host.games import replays
from minesweeper.levels import LEVELS
from minesweeper.review import Review
from minesweeper.review.guesses import explaining
from minesweeper.review.summary import coverage, figures
from minesweeper.screens.dialog import hundredths
from minesweeper.screens.learn.looking_back import LookingBack

if TYPE_CHECKING:
    from minesweeper.screens.context import Context

Result = TypeVar("Result")

_LONGEST_NAME = 60


def review(arguments: Namespace) -> None:
    """Open the review, or with --plain print it."""
    with blaming(arguments.source, "review"):
        replay = replays.load(arguments.source, arguments.game)
    if arguments.plain:
        print(*report(replay), sep="\n")
        return
    from minesweeper.host.desktop.play import play_here, read_choices

    def open_review(context: Context) -> None:
        context.navigator.go(lambda: LookingBack(context, replay.run))

    play_here(arguments, read_choices(arguments), open_review)


def report(replay: replays.Replay) -> Iterator[str]:
    """The summary, and then each moment that matters."""
    run, weighed = replay.run, Review(replay.run)
    game, timeline = run.game, weighed.timeline
    while not weighed.is_done():
        for _ in weighed.working():
            pass
    ending = f"{game.state} in" if game.over else "unfinished after"
    size = f"{game.rows}x{game.cols} with {game.mines} mine" + "s" * (game.mines != 1)
    yield f"{LEVELS[run.level][0]}, {size}: {ending} {hundredths(run.ms // 10)} s"
    names = [("Player", _as_text(replay.player)), ("Program", _as_text(replay.program))]
    bbbv = str(run.bbbv) if game.state == "won" else f"{run.bbbv} ({run.bbbv_done} done)"
    for label, value in [*names, ("3BV", bbbv), ("Moves", str(timeline.length)), *figures(weighed)]:
        if value:
            yield f"{label + ':':18}{value}"
    yield from filter(None, [coverage(weighed)])
    for move in filter(weighed.matters, range(timeline.length)):
        advice = _outcome(explaining(weighed, move, timeline.game_at(move)))
        time = hundredths(timeline.log.ms_after(move + 1) // 10)
        place = _place(timeline.log.cells[move], game.cols)
        yield f"\nMove {move + 1} at {time} s: {timeline.kind_of(move)} at {place}"
        yield f"  {advice.text}"
        marks = (("Ticked", advice.safe), ("Shaded", advice.safest), ("Numbers", advice.clues))
        for label, cells in (*marks, ("Ghosts", advice.mines)):
            if cells:
                yield f"  {label}: " + " ".join(_place(cell, game.cols) for cell in cells)


def _place(cell: int, cols: int) -> str:
    return f"r{cell // cols + 1}c{cell % cols + 1}"


def _as_text(name: str) -> str:
    """In any script, but with nothing that a terminal would obey."""
    return "".join(each if each.isprintable() else "?" for each in name.strip()[:_LONGEST_NAME])


def _outcome(steps: Generator[None, None, Result]) -> Result:
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return end.value  # type: ignore[no-any-return]
