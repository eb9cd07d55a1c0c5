"""Minesweeper for CircuitPython. `main.py` is where it all starts."""

__version__ = "1.0.0"
