"""The bits of a cell's byte."""

__all__ = ("COUNT", "FLAGGED", "MINE", "MISTAKE", "REVEALED")

MINE = 0x80
REVEALED = 0x40
FLAGGED = 0x20
MISTAKE = 0x10  # The mine that was hit, or a wrong flag once the game is lost.
COUNT = 0x0F  # Adjacent mines; 8 needs all four bits.
