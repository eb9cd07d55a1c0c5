"""The standard modules as a board has them: fewer members, and a board's answers."""

import sys

import a_board_has
import circuit
import clock
import link
import usb_cdc


class Namespace:
    def __init__(self, members):
        for name, value in members.items():
            setattr(self, name, value)


def _urandom(count):
    return bytes((clock.ticks() * 31 + place * 97) & 0xFF for place in range(count))


def _format_exception(error):
    if not hasattr(sys, "print_exception"):
        return __import__("traceback").format_exception(error)
    text = __import__("io").StringIO()
    sys.print_exception(error, text)
    return [text.getvalue()]


_REPLACED = {
    "gc": {"mem_free": lambda: circuit.model["heap"], "collect": lambda: None},
    "os": {"urandom": _urandom},
    "sys": {
        "implementation": Namespace({"name": "circuitpython", "version": (10, 2, 1, "")}),
        "maxsize": (1 << 31) - 1,
        "platform": circuit.model["chip"],
        "stdin": Namespace({"read": lambda count: usb_cdc.console.read(count).decode()}),
    },
    "time": {
        "monotonic": lambda: clock.now_us / 1_000_000,
        "monotonic_ns": lambda: clock.now_us * 1000,
        "sleep": link.sleep,
    },
}
_MADE_UP = {
    "__future__": {"annotations": True},
    "micropython": {"const": lambda value: value},
    "traceback": {"format_exception": _format_exception},
}


def _as_on_a_board(name):
    if name in _MADE_UP:
        return Namespace(_MADE_UP[name])
    real = __import__(name)
    members = {key: getattr(real, key) for key in a_board_has.MODULES[name] if hasattr(real, key)}
    return Namespace(members | _REPLACED.get(name, {}))


MODULES = {name: _as_on_a_board(name) for name in a_board_has.MODULES}
