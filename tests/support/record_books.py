"""Record books on a fake chip's nvm."""

import struct
import sys
from binascii import crc32
from unittest import mock

from fakes.circuit import Circuit

from minesweeper.hardware import nvm as nvm_layout
from minesweeper.hardware.wiring import Wiring
from minesweeper.records import LAST_LEVEL, frames
from minesweeper.records.book import RecordBook, Stats, stats_key
from minesweeper.records.history import RECENT_GAMES, History

SAMD, NRF, ESP = "MicroChip SAMD51", "nRF52840", "Espressif"


def open_book(chip, nvm, root="/nowhere", **settings):
    Circuit(chip=chip).nvm = nvm
    settings["assets"] = f"{root}/assets"
    with mock.patch.object(sys, "platform", chip):
        return RecordBook(nvm_layout.connect(Wiring(settings)))


def full_records(levels=7):
    """Statistics with a whole history, in every mode of so many levels."""
    items = {}
    for level in range(levels):
        for mode in range(4):
            stats = Stats()
            history = History(stats)
            for game in range(RECENT_GAMES):
                ms = 90_000 + 1234 * level - game * 3001 % 17_000
                history.add(ms)
                history.offer(ms, False)
                stats.offer(ms, 100)
            items[stats_key(level, mode)] = history.pack()
    return items


def nearly_full_log(items, free):
    """nvm that holds the items, and has been appended to until fewer than `free` bytes are left."""
    log = frames.pack_apart(items) + frames.seal(items)
    while len(log) <= 4096 - free:
        log += frames.pack({LAST_LEVEL: items.get(LAST_LEVEL, b"")})
    return log.ljust(4096, b"\xff")


def contents(book):
    return {key: book.get(key) for key in range(1, 0x100) if book.get(key)}


def finish(book, level=0, ms=0):
    stats = book.stats(level, True)
    stats.count(bool(ms))
    book.put(stats_key(level, True), stats.pack(), bool(ms) and stats.offer(ms, 100))
    book.put(stats_key(level, True), stats.pack())


def newer_frame(items=b"abc"):
    body = b"\xa5M\x03" + struct.pack("<H", len(items)) + items
    return body + struct.pack("<I", crc32(body))
