"""Loads Blinka's displayio on a computer, with or without pins."""

import contextlib
import io

# Blinka prints that pins are not supported here, which a window does not need to hear.
with contextlib.redirect_stdout(io.StringIO()):
    import displayio
    from busdisplay import BusDisplay
    from fourwire import FourWire

# Blinka's own thread reads this as soon as a display is allocated, which is before it is set.
BusDisplay._auto_refresh = False  # type: ignore[attr-defined]

__all__ = ("BusDisplay", "FourWire", "displayio")
