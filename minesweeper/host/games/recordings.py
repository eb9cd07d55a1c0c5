"""The finished games in a recording of the spectator stream."""

from __future__ import annotations

import re

from minesweeper.host.games.kept_games import is_intact, length_of
from minesweeper.host.games.stream import MAX_LINE, Message, parse
from minesweeper.host.text import text_of
from minesweeper.views.spectator import VERSION

_CHECK_BYTES = 4  # A game's last piece.


def games_in(data: bytes) -> tuple[list[bytes], str]:
    """The games that it has whole; and the first line that cannot be read with why, if any."""
    games: list[bytes] = []
    game: bytearray | None = None  # Watching may have begun halfway through one.
    fault = ""
    for number, line in enumerate(re.split(r"\r*\n|\r", text_of(data)), 1):
        try:
            message = _message_in(line) if line.strip() else {}
            if message.get("type") != "game":
                continue
            if message.get("at") == 0:
                game = bytearray()
            if game is None:
                continue
            piece = _piece_in(message, len(game))
        except ValueError as error:
            fault = fault or f"line {number} {error}"
            continue
        game += piece
        if len(piece) == _CHECK_BYTES and is_intact(game):
            games.append(bytes(game))
            game = None
        elif len(piece) == _CHECK_BYTES and len(game) == length_of(game):
            fault = fault or f"line {number} ends a game whose checksum is wrong"
    return games, fault


def _message_in(line: str) -> Message:
    if len(line) > MAX_LINE:
        raise ValueError(f"is over {MAX_LINE} characters")
    message = parse(line)
    if message is None:
        raise ValueError('is not one whole JSON object with an integer "v"')
    if message["v"] > VERSION:
        raise ValueError("is from a newer version of the game; upgrade to read it")
    return message


def _piece_in(message: Message, at: int) -> bytes:
    digits = message.get("hex")
    if not (isinstance(digits, str) and re.fullmatch("([0-9a-f]{2})+", digits, re.I)):
        raise ValueError('has a "hex" that is not pairs of hexadecimal digits')
    if message.get("at") != at:
        raise ValueError("does not follow on from the game's last piece; a line is missing")
    return bytes.fromhex(digits)
