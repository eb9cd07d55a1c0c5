"""All that is outside the processor: what the player does to the board, and what it puts out."""

import json
import sys

model = json.loads(sys.stdin.readline())  # What kind of board this is.
signals = model["signals"]  # By the name of a pin or a part.
outputs = {}
screens = []

_claimed = set()


class Reload(BaseException):
    pass


def claim(*pins):
    for pin in pins:
        if pin in _claimed:
            raise ValueError(pin.name + " in use")
        if pin is not None:
            _claimed.add(pin)


def release(pin):
    _claimed.remove(pin)


def send(name, data):
    outputs[name] = outputs.get(name, "") + bytes(data).hex()


def within(name, value, least, most):
    """The firmware's check of a whole number."""
    if not isinstance(value, int):
        raise TypeError(f"{name} must be of type int, not {type(value).__name__}")
    if not least <= value <= most:
        raise ValueError(f"{name} must be {least}-{most}")
    return value
