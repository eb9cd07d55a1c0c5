"""`minesweeper games`: the history in print."""

from __future__ import annotations

import csv
import io
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from datetime import datetime
from typing import TypeVar

from minesweeper.host.history import filters
from minesweeper.host.history.reading import History, tell, told_history
from minesweeper.host.history.rows import Row, id_of
from minesweeper.host.settings import add_levels
from minesweeper.levels import EXPERT, LEVELS, STANDARD
from minesweeper.play.options import MODES
from minesweeper.report import SetupError
from minesweeper.screens.dialog import hundredths

Meaning = TypeVar("Meaning")

# A level's name starts with a letter or a digit, so no field can be a formula in a spreadsheet.
_CSV_HEADINGS = (
    "id,date,level,result,seconds,3bv,clicks,hints,3bv_done,3bv_per_second,needless_guesses,"
    "blunders,rows,columns,mines,mode,hinted,given,replay"
)
_HEADINGS = "ID,Date,Level,Boards,Result,Seconds,3BV,3BV/s,Clicks,Hints,"
_WORDS = (0, 1, 2, 3, 4, 10)  # The columns that are not numbers.


def list_games(arguments: Namespace) -> None:
    """Print those that the filters let through, oldest first."""
    add_levels(arguments.settings)
    level = _meaning(arguments, "level", filters.level_named)
    first, last = _period(arguments)
    history = told_history()
    dated = [
        row for row in history.in_order() if first <= datetime.fromtimestamp(row.ended) <= last
    ]
    shown = [row for row in dated if arguments.all or not row.is_abandoned]
    rows = [row for row in shown if level in (None, row.level_name)]
    notes = []
    if not rows and any(level in (None, row.level_name) for row in dated):
        notes.append("To list the games that were given up, add --all.")
    if not rows and level == LEVELS[EXPERT][0] and any(row.level == STANDARD for row in shown):
        notes.append("Expert is 20x24 here. For your games of 30x16, use --level standard.")
    if arguments.csv:
        sys.stdout.write(_as_csv(rows, history))
        for note in notes:
            tell(note)
    elif rows:
        print("\n".join(_table(rows, history)))
    elif history.rows:
        print("No game matches.", *notes)
    else:
        print("No game has been finished on this computer yet.")


def _meaning(arguments: Namespace, option: str, read: Callable[[str], Meaning]) -> Meaning | None:
    text = getattr(arguments, option)
    try:
        return None if text is None else read(text)
    except ValueError as error:
        raise SetupError(f"cannot use --{option} {text[:60]}: {error}") from None


def _period(arguments: Namespace) -> filters.Period:
    now = datetime.now()
    date, since, until = (
        _meaning(arguments, option, lambda text: filters.period_named(text, now))
        for option in ("date", "since", "until")
    )
    first = max((period[0] for period in (date, since) if period), default=datetime.min)
    last = min((period[1] for period in (date, until) if period), default=datetime.max)
    if first > last:
        raise SetupError(f"those dates begin on {first:%Y-%m-%d}, but end on {last:%Y-%m-%d}")
    return first, last


def _as_csv(rows: list[Row], history: History) -> str:
    """A figure that is not known is left empty."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(_CSV_HEADINGS.split(","))
    for row in rows:
        game = (id_of(row.id), row.date("%Y-%m-%d %H:%M:%S"), row.level_name, row.result)
        figures = (hundredths(row.ms // 10), row.bbbv, row.clicks, row.hints, row.bbbv_done)
        review = (row.rate_text(), row.needless, row.blunders)
        board = (row.rows, row.cols, row.mines, MODES[row.mode])
        facts = (row.is_hinted, row.is_given, row.id in history.replays)
        writer.writerow((*game, *figures, *review, *board, *("yes" if f else "no" for f in facts)))
    return text.getvalue()


def _table(rows: list[Row], history: History) -> Iterator[str]:
    lines = [_HEADINGS.split(","), *(_cells(row, row.id in history.replays) for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    form = "  ".join(f"{{:{'<' if at in _WORDS else '>'}{widths[at] or 1}}}" for at in range(11))
    return (form.format(*line).rstrip() for line in lines)


def _cells(row: Row, has_replay: bool) -> tuple[str, ...]:
    kind, time = "given" if row.is_given else MODES[row.mode], hundredths(row.ms // 10)
    game = (id_of(row.id), row.date(), row.level_name, kind, row.result, time)
    figures = (row.bbbv_text(), row.rate_text() or "-", str(row.clicks), row.hints_text())
    notes = ["no best time"] * row.is_set_apart + ["no replay"] * (not has_replay)
    return (*game, *figures, ", ".join(notes))
