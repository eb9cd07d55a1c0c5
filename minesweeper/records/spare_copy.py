"""The second copy of the records: a file on the drive, which is only ever rewritten in place.

A write erases the whole 4 kB of flash round the file, and round its folder's list. Both lie among
padding, so a power cut can spoil only the copy. To make or grow the file would risk other files.
"""

from __future__ import annotations

import errno
import os

from micropython import const

from minesweeper.records import FRESH_START, frames
from minesweeper.records.scan import Scan, size_at
from minesweeper.report import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import Items

_FILE_BYTES = const(12_288)
_PADDING = const(3584)  # At each end of the file. With one block, that makes 4 kB.
_BLOCK = const(512)


def read(path: str) -> Items | None:
    """The copy's items, which are none if it is blank or torn. None if there is no such file."""
    try:
        if os.stat(path)[6] != _FILE_BYTES:
            return None
        with open(path, "rb") as file:
            file.seek(_PADDING)
            data = file.read(5)
            if data.startswith(frames.MAGIC):
                data += file.read(min(size_at(data, 0), _FILE_BYTES))
    except OSError as error:
        if error.errno != errno.ENOENT:
            say(f"cannot read the spare copy of the records: {error}")
        return None
    return Scan(data).items


def say_if_spoilt(path: str) -> None:
    """Call if there is no such file. The console is told, if its folder is still there."""
    try:
        os.stat(path.rpartition("/")[0])
    except OSError:
        return  # The maker has removed the folder, and so wants no copy.
    say("the spare copy of the records is spoilt; repair the drive, and deploy again")


def update(path: str, copy: Items, items: Items) -> None:
    """Write the `items` if they differ from the `copy`, unless a computer holds the drive."""
    items = {key: items[key] for key in items if items[key] and key != FRESH_START}
    if items == copy:
        return
    import storage
    import supervisor

    is_locked = storage.getmount("/").readonly
    if is_locked and supervisor.runtime.usb_connected:
        return
    data = frames.pack(items)
    data += bytes(-len(data) % _BLOCK)  # Part of a block would cost one more erase.
    try:
        if len(data) > _FILE_BYTES - 2 * _PADDING:
            raise OSError("they are too large; give up some saved games")
        if is_locked:
            storage.remount("/", readonly=False)
        try:
            with open(path, "r+b") as file:
                file.seek(_PADDING)
                file.write(data)
        finally:
            if is_locked:
                storage.remount("/", readonly=True)
    except (OSError, RuntimeError) as error:  # A computer may have taken the drive just now.
        say(f"cannot write the spare copy of the records: {error}")
