"""The board's time, which passes only as the game sleeps or looks at it."""

import circuit

_TICKS = 1 << 29
_FIRST_TICK = _TICKS - 5000  # So that the ticks wrap in every story.
_LOOK_US = circuit.model["look_us"]

now_us = 0
scanners = []  # Called after each change of a signal.
_changes = []


def change_at(when_us, name, value):
    _changes.append((when_us, name, value))
    _changes.sort(key=lambda change: change[0])


def advance(us):
    global now_us
    now_us += us
    while _changes and _changes[0][0] <= now_us:
        _, name, value = _changes.pop(0)
        circuit.signals[name] = value
        for scan in scanners:
            scan()


def ticks():
    return (_FIRST_TICK + now_us // 1000) % _TICKS


def look():
    """Looking takes time, so that long jobs are cut into slices as they are on a board."""
    advance(_LOOK_US)
    return ticks()
