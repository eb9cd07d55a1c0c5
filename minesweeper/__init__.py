"""Minesweeper for CircuitPython. `main.py` is where it all starts."""

__version__ = "2.0.0"
