"""Prints figures beside their baselines, as a Markdown table."""

from __future__ import annotations

Figures = dict[str, float]


def percentile(values: list[float], percent: int) -> float:
    """The nearest-rank percentile."""
    return sorted(values)[max(0, -(-len(values) * percent // 100) - 1)]


def _number(value: float | None) -> str:
    if value is None:
        return "-"
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


def print_table(title: str, figures: Figures, baseline: Figures | None = None) -> None:
    """One row for each of `figures`."""
    columns = [figures, baseline] if baseline else [figures]
    print(f"\n### {title}\n\n| |", " | ".join(("figure", "baseline")[: len(columns)]), "|")
    print("| --- |" + " ---: |" * len(columns))
    for name in figures:
        cells = (_number(column.get(name)) for column in columns)
        print(f"| {name} | " + " | ".join(cells) + " |", flush=True)
