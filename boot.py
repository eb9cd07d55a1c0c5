"""CircuitPython runs this before USB starts: the only moment to add a serial port."""

from minesweeper.hardware.usb_data import enable_if_wanted

enable_if_wanted()
