"""Prints figures beside their limits and baselines, as a Markdown table."""

from __future__ import annotations

Figures = dict[str, float]


def percentile(values: list[float], percent: int) -> float:
    """The nearest-rank percentile."""
    return sorted(values)[max(0, -(-len(values) * percent // 100) - 1)]


def _number(value: float | None) -> str:
    if value is None:
        return "-"
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


def print_table(title: str, limits: Figures, figures: Figures, baseline: Figures) -> None:
    """One row for each of `figures`: first those that have limits, in the order of those."""
    columns = 3 if baseline else 2
    print(f"\n### {title}\n\n| |", " | ".join(("figure", "limit", "baseline")[:columns]), "|")
    print("| --- |" + " ---: |" * columns)
    for name in dict.fromkeys([*filter(figures.__contains__, limits), *figures]):
        value = figures[name]
        missed = " (missed)" if value > limits.get(name, value) else ""
        cells = (_number(value) + missed, _number(limits.get(name)), _number(baseline.get(name)))
        print(f"| {name} | " + " | ".join(cells[:columns]) + " |", flush=True)
