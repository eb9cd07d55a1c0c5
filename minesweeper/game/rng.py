"""A random generator that gives the same numbers on every interpreter.

It is L'Ecuyer's combination of three small generators (1988). Every value stays below
2**30, where CircuitPython's integers need no heap. Seeds and board codes depend on this
exact sequence, so it can never change.
"""

from __future__ import annotations

_MASK = 0xFFFFFFFF
_SPAN = 32362


def _scramble(value: int) -> int:
    value = (value + 0x9E3779B9) & _MASK
    for _ in range(2):
        value = ((value ^ (value >> 16)) * 0x45D9F3B) & _MASK
    return value ^ (value >> 16)


def _small(value: int) -> int:
    """On CircuitPython 9, all that is worked out from a long integer would stay one."""
    return int(str(value))


class Random:
    """One stream of numbers."""

    def __init__(self, seed: int) -> None:
        first = _scramble(seed)
        second = _scramble(first)
        self._a = _small(1 + first % 32362)
        self._b = _small(1 + second % 31726)
        self._c = _small(1 + _scramble(second) % 31656)

    def below(self, limit: int) -> int:
        """A number from 0 to `limit - 1`, each equally likely."""
        span = _SPAN if limit <= _SPAN else _SPAN * _SPAN
        while True:
            value = self._draw() if span == _SPAN else self._draw() * _SPAN + self._draw()
            if value < span - span % limit:
                return value % limit

    def _draw(self) -> int:
        a = self._a = self._a * 157 % 32363
        b = self._b = self._b * 146 % 31727
        c = self._c = self._c * 142 % 31657
        return (a - b + c) % _SPAN
