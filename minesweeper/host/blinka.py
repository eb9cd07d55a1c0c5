"""Loads Blinka's displayio on a computer that has no pins."""

import contextlib
import io

# Blinka prints that pins are not supported here, which a window does not need to hear.
with contextlib.redirect_stdout(io.StringIO()):
    import displayio
    from busdisplay import BusDisplay
    from fourwire import FourWire

__all__ = ("BusDisplay", "FourWire", "displayio")
