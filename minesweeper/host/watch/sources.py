"""Where a watched game comes from: a board's serial port, or a recording."""

from __future__ import annotations

import json
import os
import re
from pathlib import Path
from typing import TextIO

import serial
from adafruit_board_toolkit.circuitpython_serial import data_comports

from minesweeper.host.files import read_limited
from minesweeper.host.games.stream import MAX_LINE, MAX_RECORDING, Lines, Message, Watched, parse
from minesweeper.host.text import text_of
from minesweeper.language import _
from minesweeper.report import SetupError, say

_RETRY_MS = 500
_LONGEST_PAUSE_MS = 3000  # In playback; also how long the last picture stays.


def find_port() -> str | None:
    """The only board's data port, or None if there is no board."""
    ports = sorted(port.device for port in data_comports())
    if len(ports) > 1:
        raise SetupError(f"several boards are plugged in; name one of {', '.join(ports)}")
    return ports[0] if ports else None


class LivePort:
    """Keeps trying until the board is there, and again after it has gone."""

    finished = False

    def __init__(self, name: str | None, recording: TextIO | None) -> None:
        self._name = name
        self._recording = recording
        self._port: serial.Serial | None = None
        self._lines = Lines()
        self._tried_at = -_RETRY_MS

    def pump(self, watched: Watched, ms: int) -> bool:
        """Show whatever has arrived. True if anything had."""
        try:
            if not watched.in_step and ms - self._tried_at >= _RETRY_MS:
                self._tried_at = ms
                self._ask_for_snapshot(watched)
            data = self._port.read(4096) if self._port else b""
        except OSError as error:
            self.close()
            cause = os.strerror(error.errno) if error.errno else _("unplugged")
            text = (
                _("Waiting for {0}").format(self._name)
                if self._name
                else _("Waiting for the board")
            )
            watched.tell(f"{text} ({cause})")
            return False
        for line in self._lines.feed(data):
            message = parse(line)
            if watched.apply(message) and message:
                self._record({**message, "t": ms})
        return bool(data)

    def close(self) -> None:
        """Let go of the port."""
        if self._port:
            self._port.close()
        self._port = None

    def _ask_for_snapshot(self, watched: Watched) -> None:
        if self._port is None:
            name = self._name or find_port()
            if name is None:
                watched.tell(_("Waiting for a board with MINESWEEPER_SPECTATOR = 1"))
                return
            self._port, self._lines = (
                serial.Serial(name, 115_200, timeout=0, write_timeout=1),
                Lines(),
            )
        self._port.write(b"\n")

    def _record(self, message: Message) -> None:
        if self._recording is None:
            return
        line = json.dumps(message) + "\n"
        if self._recording.tell() + len(line) > MAX_RECORDING:
            say("the recording is full, and ends here")
            self._recording = None
        else:
            self._recording.write(line)
            self._recording.flush()


class Playback:
    """Plays a recording at its own pace, with long pauses shortened."""

    def __init__(self, path: Path) -> None:
        self.finished = False
        text = text_of(read_limited(path, MAX_RECORDING, "a recording"))
        lines = (found[0] for found in re.finditer(r"[^\r\n]+", text))
        self._messages = filter(None, (parse(line) for line in lines if len(line) <= MAX_LINE))
        self._next = next(self._messages, None)
        if self._next is None:
            raise SetupError(f"{path} is not a recording; make one with `watch --record`")
        self._due_ms = 0

    def pump(self, watched: Watched, ms: int) -> bool:
        """Show the next message if it is due. True if it was."""
        if ms < self._due_ms:
            return False
        if self._next is None:
            self.finished = True
            return False
        message, self._next = self._next, next(self._messages, None)
        watched.apply(message)
        times = [each.get("t") for each in (message, self._next or {})]
        if self._next is None:
            self._due_ms = ms + _LONGEST_PAUSE_MS // 2
        elif type(times[0]) is int and type(times[1]) is int:
            self._due_ms += max(0, min(_LONGEST_PAUSE_MS, times[1] - times[0]))
        return True
