"""A board's drive, which Python can write only after a remount, and not while a computer has it."""

import contextlib
import errno
import sys
import types
from unittest import mock

from minesweeper.records import spare_copy


class Drive:
    def __init__(self, root):
        self.root = root
        self.file = root / "minesweeper/spare/copy/records.bin"
        self.file.parent.mkdir(parents=True)
        self.file.write_bytes(bytes(12_288))
        self.readonly = self.usb_connected = True
        self.writes = 0

    def remount(self, mount_path, readonly=False):
        if self.usb_connected:
            raise RuntimeError("Cannot remount path when visible via USB.")
        self.readonly = readonly

    def open(self, path, mode):
        if mode != "rb":
            if self.readonly:
                raise OSError(errno.EROFS, "Read-only filesystem")
            assert mode == "r+b", "any other mode changes the table that all files share"
            self.writes += 1
        return open(path, mode)

    @contextlib.contextmanager
    def fitted(self):
        storage = types.SimpleNamespace(getmount=lambda _: self, remount=self.remount)
        supervisor = types.SimpleNamespace(runtime=self)
        with (
            mock.patch.dict(sys.modules, storage=storage, supervisor=supervisor),
            mock.patch.object(spare_copy, "open", self.open, create=True),
        ):
            yield self
