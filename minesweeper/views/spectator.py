"""Streams what the player sees as JSON lines. The format is in docs/formats.md."""

from __future__ import annotations

import json
from binascii import hexlify

from micropython import const

from minesweeper import events
from minesweeper.scene import SAFE, Board, Page
from minesweeper.views.tiles import GLYPHS, TILE_OF

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from usb_cdc import Serial

    from minesweeper.interfaces import Scene
    from minesweeper.scene import Screen

VERSION = 1
_CELLS_PER_LINE = const(24)


class SpectatorView:
    """Holds at most one line. While a slow watcher reads it, changes merge instead of queueing.

    Cells pass through the tile table, so the stream cannot tell what is under a covered one.
    """

    def __init__(self, port: Serial) -> None:
        self._port = port
        self._unsent = b""
        self._mid_line = False
        self._screen: object = None  # The one that the watcher has a snapshot of.
        self._sent: dict[str, object] = {}
        self._dirty: set[int] = set()
        self._replay: Iterator[bytes] | None = None  # What is left to send of a finished game.
        self._replay_at = 0
        self._told = 0  # How many of the screen's odds the watcher has.

    def update(self, scene: Scene, now: int) -> bool:
        """Send what fits without waiting."""
        screen = scene.screen
        if not self._port.connected:
            self._screen, self._unsent, self._replay = None, b"", None
            return False
        if events.START in scene.events:
            self._replay = None  # Its log is another game's now.
        if events.COUNTED in scene.events and isinstance(screen, Board):
            self._replay, self._replay_at = screen.replay(), 0
        if self._port.in_waiting:  # Any byte asks for a new snapshot.
            self._port.reset_input_buffer()
            self._screen = None
        if screen is self._screen and isinstance(screen, Board):
            for index in screen.changed:
                self._dirty.add(index)
        if not self._unsent and (message := self._next_message(screen) or self._next_piece()):
            message["v"] = VERSION
            self._unsent = (b"\n" if self._mid_line else b"") + json.dumps(message).encode() + b"\n"
        if self._unsent:
            self._send()
        return False

    def close(self) -> None:
        """The port belongs to boot.py."""

    def _send(self) -> None:
        count = self._port.write(self._unsent) or 0
        if count:
            self._unsent = self._unsent[count:]
            self._mid_line = bool(self._unsent)

    def _next_message(self, screen: Screen) -> dict[str, object] | None:
        fresh = screen is not self._screen
        if fresh:
            self._screen, self._sent, self._dirty, self._told = screen, {}, set(), 0
        if isinstance(screen, Page):
            return self._page(screen)
        assert isinstance(screen, Board)
        message: dict[str, object] = {}
        self._note_change(message, "cursor", screen.cursor)
        self._note_change(message, "state", screen.state)
        self._note_change(message, "mines_left", screen.mines_left)
        self._note_change(message, "seconds", screen.seconds)
        self._note_change(message, "face", screen.face)
        self._note_change(message, "note", screen.note)
        self._note_change(message, "keys", screen.keys)
        marks = sorted(
            screen.marks.items()
        )  # Release 1.0.0's watcher knows only two kinds of mark.
        self._note_change(message, "marks", [each for each in marks if each[1] <= SAFE])
        self._note_change(message, "proof", [each for each in marks if each[1] > SAFE])
        self._note_change(message, "counting", screen.counting)
        self._note_change(message, "questions", sorted(screen.doubts))
        if screen.risks is not None:
            self._add_odds(message, screen.risks, fresh)
        if fresh:
            cells = "".join(GLYPHS[TILE_OF[cell]] for cell in screen.cells)
            message.update(
                {"type": "board", "rows": screen.rows, "cols": screen.cols, "cells": cells}
            )
        elif message or self._dirty:
            batch = [self._dirty.pop() for _ in range(min(len(self._dirty), _CELLS_PER_LINE))]
            message["type"] = "change"
            message["cells"] = [(index, GLYPHS[TILE_OF[screen.cells[index]]]) for index in batch]
        return message

    def _add_odds(self, message: dict[str, object], risks: bytes | bytearray, fresh: bool) -> None:
        piece = risks[self._told : self._told + 4 * _CELLS_PER_LINE]
        if piece or fresh:
            message["odds"] = (self._told, hexlify(piece).decode())
            self._told += len(piece)

    def _next_piece(self) -> dict[str, object] | None:
        for piece in self._replay or ():
            at, self._replay_at = self._replay_at, self._replay_at + len(piece)
            return {"type": "game", "at": at, "hex": hexlify(piece).decode()}
        self._replay = None
        return None

    def _note_change(self, message: dict[str, object], name: str, value: object) -> None:
        if name not in self._sent or self._sent[name] != value:
            message[name] = self._sent[name] = value

    def _page(self, page: Page) -> dict[str, object] | None:
        rows, selected = ([], -1) if page.private else (page.rows, page.selected)
        if self._sent.get("rows") == rows and self._sent["selected"] == selected:
            return None
        self._sent = {"rows": rows, "selected": selected, "type": "page"}
        self._sent.update({"title": page.title, "face": page.face, "fill": page.fill})
        return dict(self._sent)
