"""What the plots show of one level's games."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from minesweeper.host.history.rows import Row
from minesweeper.screens.dialog import hundredths

Point = tuple[int, float]  # A game's place among its level's, from 1, and its figure.

_LEAST_SPAN = 20  # The games in a running mean. With many games it is a twentieth of them.


@dataclass(frozen=True)
class Trend:
    """One plot: a dot for each game, and a line through them."""

    title: str
    summary: str  # Its main figure, or why it has none.
    line: list[Point] = field(default_factory=list)
    line_name: str = ""
    dots: list[Point] = field(default_factory=list)
    rings: list[Point] = field(default_factory=list)  # Wins that set no best time.
    top: float | None = None  # The most that the figure can be.
    is_stepped: bool = False

    def ceiling(self) -> float:
        """The top of the plot. One game that was left running must not flatten all the others."""
        figures = sorted(figure for _, figure in self.dots + self.rings) or [0]
        usual = figures[len(figures) * 49 // 50 - 1] if len(figures) > 10 else figures[-1]
        return self.top or max(1, min(figures[-1], max(5, 2 * usual))) * 1.1


def trends_of(games: Sequence[Row]) -> list[Trend]:
    """`games` are oldest first. As in the records, a win with hints is no part of the win rate."""
    placed = list(enumerate(games, 1))
    wins = [(place, game) for place, game in placed if game.won and game.ms]
    return [_times(wins), _rates(wins), _win_rate(placed), _guesses(placed)]


def _times(wins: list[tuple[int, Row]]) -> Trend:
    dots = [(place, game.ms / 1000) for place, game in wins if not game.unranked]
    rings = [(place, game.ms / 1000) for place, game in wins if game.unranked]
    best = list(accumulate(dots, lambda old, new: (new[0], min(old[1], new[1]))))
    summary = f"best {hundredths(round(best[-1][1] * 1000) // 10)} s" if best else "no best yet"
    return Trend("Time", summary, best, "best so far", dots, rings, is_stepped=True)


def _rates(wins: list[tuple[int, Row]]) -> Trend:
    dots = [(place, (game.rate or 0) / 100) for place, game in wins if not game.unranked]
    rings = [(place, (game.rate or 0) / 100) for place, game in wins if game.unranked]
    summary = f"best {max(rate for _, rate in dots):.2f}" if dots else "no best yet"
    return Trend("3BV/s", summary, *_running_mean(dots), dots, rings)


def _win_rate(placed: list[tuple[int, Row]]) -> Trend:
    counted = [(place, game) for place, game in placed if not (game.won and game.is_hinted)]
    won = sum(game.won for _, game in counted)
    summary = f"{won * 100 // len(counted)}%, {won} of {len(counted)}" if counted else "none yet"
    if hinted := len(placed) - len(counted):
        summary += f"; {hinted} more with hints"
    line = _running_mean([(place, game.won * 100) for place, game in counted])
    return Trend("Win rate", summary, *line, top=100)


def _guesses(placed: list[tuple[int, Row]]) -> Trend:
    dots: list[Point] = [(at, game.needless) for at, game in placed if game.needless is not None]
    parts = [f"{sum(count for _, count in dots) / len(dots):.2f} a game"] if dots else []
    if len(dots) < len(placed):
        parts.append("still counting")
    return Trend("Needless guesses", "; ".join(parts), *_running_mean(dots), dots)


def _running_mean(points: list[Point]) -> tuple[list[Point], str]:
    """With its name. The first points have fewer games behind them."""
    span = max(_LEAST_SPAN, len(points) // 200 * 10)
    sums = [0.0, *accumulate(figure for _, figure in points)]
    line = [
        (place, (sums[end] - sums[max(0, end - span)]) / min(end, span))
        for end, (place, _) in enumerate(points, 1)
    ]
    return line[span // 2 if len(points) > 2 * span else 0 :], f"mean of {span}"
