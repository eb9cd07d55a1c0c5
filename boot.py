"""CircuitPython runs this before USB starts, while it can add a port and write to the drive."""

from minesweeper import memory
from minesweeper.hardware.nvm import copy_records
from minesweeper.hardware.usb_data import enable_if_wanted

memory.start()
enable_if_wanted()
copy_records()
