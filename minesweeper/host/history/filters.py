"""Levels and dates, as people type them."""

from __future__ import annotations

import calendar
import re
from datetime import datetime, time, timedelta

from minesweeper.levels import LEVELS
from minesweeper.settings.added_levels import folded

Period = tuple[datetime, datetime]  # Its first second and its last.

_EXAMPLES = "today, yesterday, monday, 2025-03-14, '14 March', 2025-03 or '7 days'"
_DAYS_IN = {"d": 1, "w": 7, "m": 30, "y": 365}
_SPAN = re.compile(r"(?:(?:last|past) )?(\d{1,4}) ?(d|w|y|(?:day|week|month|year)s?)( ago)?", re.A)
# Two dates that differ in every field show which fields a text leaves open. Both years are leap.
_EARLY, _LATE = datetime(1968, 1, 1), datetime(1964, 12, 31, 23, 59, 59)


def level_named(text: str) -> str:
    """In any case, and cut as short as is still clear. Raises ValueError."""
    names = [level[0] for level in LEVELS]
    found = [name for name in names if folded(name) == folded(text)]
    found = found or [name for name in names if folded(name).startswith(folded(text))]
    if len(found) != 1:
        *others, last = found or names
        raise ValueError(f"give {', '.join(others)} or {last}")
    return found[0]


def period_named(text: str, now: datetime) -> Period:
    """A day, a month, a year, or the days up to now. Raises ValueError."""
    text = " ".join(text.lower().split())
    if (days := _days_named(text, now)) is not None:
        first, last = (now.date() - timedelta(min(back, 100_000)) for back in days)
        return datetime.combine(first, time.min), datetime.combine(last, _LATE.time())
    first, last = _parsed(text, _EARLY), _parsed(text, _LATE)
    has_year, has_month = first.year == last.year, first.month == last.month
    if not has_month and (first.day == last.day or not has_year):
        raise ValueError(f"it names no month; try {_EXAMPLES}")
    other = _parsed(text, _EARLY, day_first=True)
    if other != first and not re.match(r"\d{4}", text):
        meanings = " or ".join(_spelled(each, has_year) for each in (first, other))
        raise ValueError(f"it could be two days; write {meanings}")
    if has_year:
        return first, last
    year = now.year - ((first.month, first.day) > (now.month, now.day))
    return _parsed(text, _EARLY.replace(year)), _parsed(text, _LATE.replace(year))


def _days_named(text: str, now: datetime) -> tuple[int, int] | None:
    """How many days ago the period began and ended, if it is counted from today."""
    weekday, day, yearday = now.weekday(), now.day, now.timetuple().tm_yday
    last_month = (now - timedelta(day)).day
    words = {
        "today": (0, 0),
        "yesterday": (1, 1),
        "this week": (weekday, 0),
        "last week": (weekday + 7, weekday + 1),
        "this month": (day - 1, 0),
        "last month": (day + last_month - 1, day),
        "this year": (yearday - 1, 0),
        "last year": (yearday + 364 + calendar.isleap(now.year - 1), yearday),
    }
    for number, name in enumerate(calendar.day_name):
        back = (weekday - number) % 7
        words[name.lower()] = words[name[:3].lower()] = back, back
        words[f"last {name.lower()}"] = back or 7, back or 7
    if span := _SPAN.fullmatch(text):
        days = int(span[1]) * _DAYS_IN[span[2][0]]
        return (days, days) if span[3] else (max(0, days - 1), 0)
    return words.get(text)


def _parsed(text: str, default: datetime, day_first: bool = False) -> datetime:
    from dateutil import parser

    try:
        moment: datetime = parser.parse(text[:60].upper(), default=default, dayfirst=day_first)
        return moment.astimezone().replace(tzinfo=None) if moment.tzinfo else moment
    except (ValueError, OverflowError):
        raise ValueError(f"it is no date; try {_EXAMPLES}") from None


def _spelled(moment: datetime, has_year: bool) -> str:
    return f"{moment:%Y-%m-%d}" if has_year else f"'{moment.day} {moment:%B}'"
