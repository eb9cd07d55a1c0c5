"""`minesweeper review`: a game's review on this computer's screen, or in print."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections.abc import Iterator
from typing import TYPE_CHECKING

from minesweeper.host import languages
from minesweeper.host.board_files import blaming, load_replay
from minesweeper.host.cell_names import cell_name
from minesweeper.host.games import replays
from minesweeper.host.games.full_log import FullLog, wasted_in
from minesweeper.host.settings import add_levels, read_one
from minesweeper.language import N_, _, ngettext
from minesweeper.logic import outcome
from minesweeper.review import Review
from minesweeper.review.summary import coverage, ending, figures
from minesweeper.review.weighing import explaining
from minesweeper.scene import CLUE, GHOST, KNOWN_SAFE, SAFE, SAFEST, SHARED
from minesweeper.screens.dialog import hundredths, level_name
from minesweeper.screens.learn.looking_back import LookingBack

if TYPE_CHECKING:
    from minesweeper.play.run import Run
    from minesweeper.screens.context import Context

_LONGEST_NAME = 60
_MOVES = {
    "reveal": N_("Move {0} at {1} s: reveal at {2}"),
    "chord": N_("Move {0} at {1} s: chord at {2}"),
    "flag": N_("Move {0} at {1} s: flag at {2}"),
}
_MARKS = {
    N_("Ticked"): (SAFE, KNOWN_SAFE),
    N_("Striped"): (SHARED, SAFEST),
    N_("Boxed"): (CLUE,),
    N_("Marked mines"): (GHOST,),
}


def review(arguments: Namespace) -> None:
    """Open the review, or with --plain print it."""
    add_levels(arguments.settings)
    with blaming(arguments.source, "review"):
        replay = load_replay(arguments.source, arguments.game)
    if arguments.plain:
        languages.choose(read_one(arguments.settings, "LANGUAGE"), not sys.stdout.isatty())
        print(*report(replay), sep="\n")
        return
    from minesweeper.host.desktop.play import play

    def open_review(context: Context) -> None:
        context.navigator.go(lambda: LookingBack(context, replay.run))

    play(arguments, open_review)


def report(replay: replays.Replay) -> Iterator[str]:
    """The summary, each moment that matters, and what to practise."""
    weighed = Review(replay.run)
    while not weighed.is_done():
        for _step in weighed.working():
            pass
    yield from _summary(replay, weighed)
    for move in filter(weighed.matters, range(weighed.timeline.length)):
        yield from _moment(weighed, move)
    yield "\n" + ending(weighed)


def _summary(replay: replays.Replay, weighed: Review) -> Iterator[str]:
    run, game = replay.run, replay.run.game
    results = {"won": _("won in {0} s"), "lost": _("lost in {0} s")}
    result = results.get(game.state, _("unfinished after {0} s")).format(hundredths(run.ms // 10))
    size = f"{game.rows}x{game.cols}" if _is_turned(run) else f"{game.cols}x{game.rows}"
    size = ngettext("{0} with {1} mine", "{0} with {1} mines", game.mines).format(size, game.mines)
    size = _("{0}, turned as it was shown").format(size) if _is_turned(run) else size
    yield f"{level_name(run.level)}, {size}: {result}"
    bbbv = "{0}" if game.state == "won" else _("{0} ({1} done)")
    rows = [
        (_("Player"), _as_text(replay.player)),
        (_("Program"), _as_text(replay.program)),
        ("3BV", bbbv.format(run.bbbv, run.bbbv_done)),
        (_("Moves"), str(weighed.timeline.length)),
        (_("Wasted clicks"), str(len(wasted_in(run.log)) or "")),
        *figures(weighed),
    ]
    width = max(18, *(len(label) + 2 for label, value in rows))
    yield from (f"{label + ':':{width}}{value}" for label, value in rows if value)
    yield from filter(None, [coverage(weighed)])


def _moment(weighed: Review, move: int) -> Iterator[str]:
    timeline, run = weighed.timeline, weighed.timeline.run
    advice = outcome(explaining(weighed, move, timeline.game_at(move)))
    time = hundredths(timeline.log.ms_after(move + 1) // 10)
    place = _places(run, [timeline.log.cells[move]])
    yield "\n" + _(_MOVES[timeline.kind_of(move)]).format(move + 1, time, place)
    for number, step in enumerate([advice, *advice.steps]):
        lead = f"  {number}. " if number else "  "
        yield lead + step.text
        marks = step.marks()
        for label, kinds in _MARKS.items():
            if cells := [cell for cell, mark in marks.items() if mark in kinds]:
                yield " " * len(lead) + _(label) + ": " + _places(run, cells)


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
