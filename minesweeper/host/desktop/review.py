"""`minesweeper review`: a game's review on this computer's screen, or in print."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator
from typing import TYPE_CHECKING

from minesweeper.host.added_levels import add_levels
from minesweeper.host.board_files import blaming, load_replay
from minesweeper.host.cell_names import cell_name
from minesweeper.host.games import replays
from minesweeper.host.games.full_log import FullLog, wasted_in
from minesweeper.levels import LEVELS
from minesweeper.logic import outcome
from minesweeper.review import Review
from minesweeper.review.summary import coverage, ending, figures
from minesweeper.review.weighing import explaining
from minesweeper.scene import CLUE, GHOST, KNOWN_SAFE, SAFE, SAFEST, SHARED
from minesweeper.screens.dialog import hundredths
from minesweeper.screens.learn.looking_back import LookingBack

if TYPE_CHECKING:
    from minesweeper.play.run import Run
    from minesweeper.screens.context import Context

_LONGEST_NAME = 60
_MARKS = {
    "Ticked": (SAFE, KNOWN_SAFE),
    "Striped": (SHARED, SAFEST),
    "Boxed": (CLUE,),
    "Marked mines": (GHOST,),
}


def review(arguments: Namespace) -> None:
    """Open the review, or with --plain print it."""
    add_levels(arguments.settings)
    with blaming(arguments.source, "review"):
        replay = load_replay(arguments.source, arguments.game)
    if arguments.plain:
        print(*report(replay), sep="\n")
        return
    from minesweeper.host.desktop.play import play_here, read_choices

    def open_review(context: Context) -> None:
        context.navigator.go(lambda: LookingBack(context, replay.run))

    play_here(arguments, read_choices(arguments), open_review)


def report(replay: replays.Replay) -> Iterator[str]:
    """The summary, each moment that matters, and what to practise."""
    weighed = Review(replay.run)
    while not weighed.is_done():
        for _ in weighed.working():
            pass
    yield from _summary(replay, weighed)
    for move in filter(weighed.matters, range(weighed.timeline.length)):
        yield from _moment(weighed, move)
    yield "\n" + ending(weighed)


def _summary(replay: replays.Replay, weighed: Review) -> Iterator[str]:
    run, game = replay.run, replay.run.game
    result = f"{game.state} in" if game.over else "unfinished after"
    size = f"{game.rows}x{game.cols}" if _is_turned(run) else f"{game.cols}x{game.rows}"
    size += f" with {game.mines} mine" + "s" * (game.mines != 1)
    size += ", turned as it was shown" * _is_turned(run)
    yield f"{LEVELS[run.level][0]}, {size}: {result} {hundredths(run.ms // 10)} s"
    rows = [
        ("Player", _as_text(replay.player)),
        ("Program", _as_text(replay.program)),
        ("3BV", str(run.bbbv) if game.state == "won" else f"{run.bbbv} ({run.bbbv_done} done)"),
        ("Moves", str(weighed.timeline.length)),
        ("Wasted clicks", str(len(wasted_in(run.log)) or "")),
        *figures(weighed),
    ]
    yield from (f"{label + ':':18}{value}" for label, value in rows if value)
    yield from filter(None, [coverage(weighed)])


def _moment(weighed: Review, move: int) -> Iterator[str]:
    timeline, run = weighed.timeline, weighed.timeline.run
    advice = outcome(explaining(weighed, move, timeline.game_at(move)))
    time = hundredths(timeline.log.ms_after(move + 1) // 10)
    place = _places(run, [timeline.log.cells[move]])
    yield f"\nMove {move + 1} at {time} s: {timeline.kind_of(move)} at {place}"
    for number, step in enumerate([advice, *advice.steps]):
        lead = f"  {number}. " if number else "  "
        yield lead + step.text
        marks = step.marks()
        for label, kinds in _MARKS.items():
            if cells := [cell for cell, mark in marks.items() if mark in kinds]:
                yield f"{' ' * len(lead)}{label}: {_places(run, cells)}"


def _is_turned(run: Run) -> bool:
    return isinstance(run.log, FullLog) and run.log.turned


def _places(run: Run, cells: list[int]) -> str:
    """As the player saw them, in the order of reading."""
    places = [divmod(cell, run.game.cols) for cell in cells]
    if _is_turned(run):
        places = [(col, run.game.rows - 1 - row) for row, col in places]
    return " ".join(cell_name(*place) for place in sorted(places))


def _as_text(name: str) -> str:
    """In any script, but with nothing that a terminal would obey."""
    return "".join(each if each.isprintable() else "?" for each in name.strip()[:_LONGEST_NAME])
