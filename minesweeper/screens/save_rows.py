"""How a page names a saved game."""

from __future__ import annotations

from minesweeper.levels import LEVELS

__all__ = ("save_name",)


def save_name(level: int, ms: int, columns: int) -> str:
    """Its level and time, shortened if they would take more than so many columns."""
    name = LEVELS[level][0] if level < len(LEVELS) else ""
    time = f" {ms // 60_000}:{ms // 1000 % 60:02d}"
    return (name if len(name + time) <= columns else name[:5] + ".") + time
