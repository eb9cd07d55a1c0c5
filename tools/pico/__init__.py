"""Runs the game on real CircuitPython in an emulated Pico, for the tests and the benchmarks."""

from pico.board import FLAG, RESET, REVEAL, Pico
from pico.drive import STOCK_HEAP, as_deployed, files_in, make_drive
from pico.kit import Kit, MissingError, add_kit_arguments, gather_kit

__all__ = (
    "FLAG",
    "RESET",
    "REVEAL",
    "STOCK_HEAP",
    "Kit",
    "MissingError",
    "Pico",
    "add_kit_arguments",
    "as_deployed",
    "files_in",
    "gather_kit",
    "make_drive",
)
