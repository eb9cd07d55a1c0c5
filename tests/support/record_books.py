"""Record books on a fake chip's nvm."""

import struct
import sys
from binascii import crc32
from unittest import mock

from fakes.circuit import Circuit

from minesweeper.hardware import nvm as nvm_layout
from minesweeper.hardware.wiring import Wiring
from minesweeper.records.book import RecordBook, stats_key

SAMD, NRF, ESP = "MicroChip SAMD51", "nRF52840", "Espressif"


def open_book(chip, nvm, root="/nowhere", **settings):
    Circuit(chip=chip).nvm = nvm
    settings["assets"] = f"{root}/assets"
    with mock.patch.object(sys, "platform", chip):
        return RecordBook(nvm_layout.connect(Wiring(settings)))


def contents(book):
    return {key: book.get(key) for key in range(1, 0x60) if book.get(key)}


def finish(book, level=0, ms=0):
    stats = book.stats(level, True)
    stats.count(bool(ms))
    book.put(stats_key(level, True), stats.pack(), bool(ms) and stats.offer(ms, 100))
    book.put(stats_key(level, True), stats.pack())


def newer_frame(items=b"abc"):
    body = b"\xa5M\x03" + struct.pack("<H", len(items)) + items
    return body + struct.pack("<I", crc32(body))
