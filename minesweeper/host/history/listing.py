"""`minesweeper games`: the history in print."""

from __future__ import annotations

import csv
import io
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from datetime import datetime
from typing import TypeVar

from minesweeper.host.added_levels import add_levels
from minesweeper.host.history import filters
from minesweeper.host.history.ids import id_of
from minesweeper.host.history.reading import History, read_history
from minesweeper.host.history.rows import Row
from minesweeper.play.options import MODES
from minesweeper.report import SetupError, printable
from minesweeper.screens.dialog import hundredths

Meaning = TypeVar("Meaning")

# A level's name starts with a letter or a digit, so no field can be a formula in a spreadsheet.
_CSV_HEADINGS = (
    "id,date,level,result,seconds,3bv,clicks,hints,3bv_done,3bv_per_second,needless_guesses,"
    "blunders,rows,columns,mines,mode,hinted,given,replay"
)
_HEADINGS = ("ID", "Date", "Level", "Result", "Seconds", "3BV", "3BV/s", "Clicks", "Hints", "")
_WORDS = (0, 1, 2, 3, 9)  # The columns that are not numbers.


def list_games(arguments: Namespace) -> None:
    """Print those that the filters let through, oldest first."""
    add_levels(arguments.settings)
    is_wanted = _filter(arguments)
    history = read_history()
    rows = list(filter(is_wanted, history.in_order()))
    if arguments.csv:
        sys.stdout.write(_as_csv(rows, history))
    elif rows:
        print("\n".join(_table(rows, history)))
    elif history.rows:
        print("No game matches.")
    else:
        print("No game has been finished on this computer yet.")
    for remark in history.remarks:
        print(printable(f"minesweeper: {remark}"), file=sys.stderr)


def _filter(arguments: Namespace) -> Callable[[Row], bool]:
    def meaning(option: str, read: Callable[[str], Meaning]) -> Meaning | None:
        text = getattr(arguments, option)
        try:
            return None if text is None else read(text)
        except ValueError as error:
            raise SetupError(f"cannot use --{option} {text[:60]}: {error}") from None

    level, now = meaning("level", filters.level_named), datetime.now()
    date, since, until = (
        meaning(option, lambda text: filters.period_named(text, now))
        for option in ("date", "since", "until")
    )
    first = max((period[0] for period in (date, since) if period), default=datetime.min)
    last = min((period[1] for period in (date, until) if period), default=datetime.max)
    if first > last:
        raise SetupError(f"those dates begin on {first:%Y-%m-%d}, but end on {last:%Y-%m-%d}")
    return lambda row: (
        level in (None, row.level_name) and first <= datetime.fromtimestamp(row.ended) <= last
    )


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
    lines = [_HEADINGS, *(_cells(row, row.id in history.replays) for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    form = "  ".join(f"{{:{'<' if at in _WORDS else '>'}{widths[at] or 1}}}" for at in range(10))
    return (form.format(*line).rstrip() for line in lines)


def _cells(row: Row, has_replay: bool) -> tuple[str, ...]:
    game = (id_of(row.id), row.date(), row.level_name, row.result, hundredths(row.ms // 10))
    figures = (row.bbbv_text(), row.rate_text() or "-", str(row.clicks), row.hints_text())
    return (*game, *figures, "" if has_replay else "no replay")
