"""Draws a level's trends with matplotlib, which is slow to load, and so is imported late."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from minesweeper.host.desktop.history.theme import Theme
    from minesweeper.host.history.trends import Point, Trend

_POINTS = 10  # The size of its text, which the resolution makes as large as the window's.
_CROWD = 300  # With more dots than this, they are small and faint.


def picture_of(
    trends: list[Trend], games: int, size: tuple[int, int], em: int, theme: Theme
) -> bytes:
    """RGBA pixels. The plots are in a column, or in a wide window two by two."""
    (width, height), dpi = size, em * 72 / _POINTS
    figure = Figure(((width + 0.5) / dpi, (height + 0.5) / dpi), dpi, facecolor=theme.paper)
    cols = 2 if width > height and width > 68 * em else 1
    rows = len(trends) // cols
    across, down = em / width, em / height  # An em, as a share of the figure.
    for place, trend in enumerate(trends):
        row, col = divmod(place, cols)
        box = (1 / cols - 5.2 * across, max(down, (1 - 1.4 * down) / rows - 3.9 * down))
        corner = (
            col / cols + 3.8 * across,
            1 - row * (1 - 1.4 * down) / rows - 2.2 * down - box[1],
        )
        axes = figure.add_axes((*corner, *box), facecolor=theme.paper)
        _plot(axes, trend, theme)
        _dress(axes, trend, games, theme)
        if row == rows - 1:
            axes.set_xlabel("Game", color=theme.faint, size=_POINTS * 0.85, labelpad=1)
    canvas = FigureCanvasAgg(figure)
    canvas.draw()  # type: ignore[no-untyped-call]
    return bytes(canvas.buffer_rgba())  # type: ignore[no-untyped-call]


def _plot(axes: Axes, trend: Trend, theme: Theme) -> None:
    """A game that is above the plot is an arrowhead at its top."""
    top = trend.ceiling()
    size, alpha = (2, 0.3) if len(trend.dots) > _CROWD else (4, 0.8)

    def draw(points: list[Point], **style: Any) -> None:
        places, figures = [place for place, _ in points], [min(top, each) for _, each in points]
        axes.plot(places, figures, clip_on=False, **style)

    def inside(points: list[Point]) -> list[Point]:
        return [point for point in points if point[1] <= top]

    dot = {"ls": "", "marker": "o", "alpha": alpha}
    draw(inside(trend.rings), mfc="none", mec=theme.faint, mew=0.7, ms=size + 1, **dot)
    draw(inside(trend.dots), c=theme.won, mew=0, ms=size, **dot)
    above = [point for point in trend.dots + trend.rings if point[1] > top]
    draw(above, ls="", marker="^", c=theme.faint, mew=0, ms=4)
    style = "steps-post" if trend.is_stepped else "default"
    marker = "o" if len(trend.line) == 1 and not trend.dots else ""
    draw(trend.line, c=theme.line, lw=1.6, ds=style, marker=marker)


def _dress(axes: Axes, trend: Trend, games: int, theme: Theme) -> None:
    title = axes.annotate(
        trend.title, (0, 1), (-30, 7), "axes fraction", "offset points", weight="bold"
    )
    title.set(color=theme.ink, size=_POINTS, va="bottom")
    axes.annotate(
        trend.summary, (1, 0), (8, 0), title, "offset points", color=theme.ink, va="bottom"
    )
    if len(trend.line) > 1:
        name = axes.annotate(trend.line_name, (1, 1), (0, 8), "axes fraction", "offset points")
        name.set(color=theme.line, size=_POINTS * 0.8, ha="right", va="bottom")
    axes.set_xlim(1 - max(0.5, games / 100), games + max(0.5, games / 100))
    axes.set_ylim(0, trend.ceiling())
    axes.xaxis.set_major_locator(MaxNLocator(6, steps=(1, 2, 5, 10), integer=True, min_n_ticks=1))
    axes.yaxis.set_major_locator(MaxNLocator(4, steps=(1, 2, 5, 10), integer=True))
    if trend.top:
        axes.yaxis.set_major_formatter(PercentFormatter())
    if not (trend.rings or trend.line):
        axes.set_yticks([])
    axes.tick_params(colors=theme.faint, labelsize=_POINTS * 0.85, length=0)
    axes.grid(axis="y", color=theme.stripe)
    axes.set_axisbelow(True)
    axes.spines[["left", "top", "right"]].set_visible(False)
    axes.spines["bottom"].set_color(theme.faint)
