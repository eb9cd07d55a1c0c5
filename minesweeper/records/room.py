"""Finds the part of nvm that the game can write without harm to other programs' bytes."""

from __future__ import annotations

import sys

from micropython import const

from minesweeper.records import frames
from minesweeper.records.scan import Scan, size_at

SMALLEST = 1024
_STEP = const(32)
_MARGIN = const(64)  # Another program's data may begin or end with bytes that look blank.


class Area:
    """A stretch of nvm. Whatever in it is neither blank nor a frame belongs to someone else."""

    def __init__(self, data: bytes, start: int, appends: bool) -> None:
        self.scan = Scan(data)
        self._start, self._size = start, len(data)
        self._ours: list[list[int]] = []
        self._theirs: list[list[int]] = []
        # An ESP32's nvm starts as zeros. On other chips, someone may have cleared it to zeros.
        self._sort(data, b"\xff\0")
        if sys.platform != "Espressif":
            if self._theirs or data.count(b"\0") < len(data) // 2:
                self._sort(data, b"\xff")
            elif appends:  # A log can only be added to blank flash, so the zeros must go.
                self._ours = [[0, len(data)]]

    def room(self, needed: int) -> list[int]:
        """The longest free stretch, as its start, the end of what is used, and its end.

        It is empty if other data leaves less than is `needed`.
        """
        edges = [0] + [edge for span in self._theirs for edge in span] + [self._size]
        at = max(range(0, len(edges), 2), key=lambda at: edges[at + 1] - edges[at])
        low, high = edges[at : at + 2]
        inside = [edge for span in self._ours for edge in span if low <= edge <= high]
        start = min(inside + [low + _MARGIN if low else 0])
        end = max(inside + [high - _MARGIN if high < self._size else high])
        if self._theirs and end - start < needed:
            return []
        return [self._start + edge for edge in (start, max(inside + [start]), end)]

    def outside(self, rooms: list[list[int]]) -> list[tuple[int, int]]:
        """The game's frames that lie in none of the `rooms`."""
        spans = [(self._start + start, self._start + end) for start, end in self._ours]
        return [span for span in spans if not any(r[0] <= span[0] < r[2] for r in rooms)]

    def _sort(self, data: bytes, blank: bytes) -> None:
        """Go through the gaps between the intact frames."""
        self._ours, self._theirs, at = list(self.scan.spans), [], 0
        for gap_end, frames_end in self.scan.spans + [[len(data), 0]]:
            if sum(data.count(bytes((byte,)), at, gap_end) for byte in blank) == gap_end - at:
                at = gap_end  # The usual case, which needs no slow search.
            while at < gap_end:
                if torn := _torn_size(data, at, gap_end, blank):
                    _add(self._ours, at, at + torn)
                    at += torn
                    continue
                end = min(gap_end, at - at % _STEP + _STEP)
                if data[at:end].strip(blank):
                    _add(self._theirs, at, end)
                at = end
            at = frames_end


def _add(spans: list[list[int]], start: int, end: int) -> None:
    if spans and spans[-1][1] == start:
        start = spans.pop()[0]
    spans.append([start, end])


def _torn_size(data: bytes, start: int, gap_end: int, blank: bytes) -> int:
    """How much is there of a frame at `start` that a power cut has left short; or 0."""
    if data[start : start + 2] != frames.MAGIC:
        return 0
    size = size_at(data, start)
    following = data.find(frames.MAGIC, start + 1, gap_end)
    end = gap_end if following < 0 else following
    if size > SMALLEST:  # No frame is so long, so the cut came before its length was written.
        size = 5
    written = len(data[start : min(end, start + size)].rstrip(blank))
    return written if written < size else 0
