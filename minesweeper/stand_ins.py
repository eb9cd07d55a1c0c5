"""Import this first in code.py, and on a computer stand-ins take the place of pins and parts."""

import sys

if sys.implementation.name == "cpython":
    from minesweeper.host.stand_ins import install

    install()
