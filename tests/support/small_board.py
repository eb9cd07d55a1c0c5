"""Runs main.py as a board does: with code that is really unloaded, and a heap that can refuse."""

import contextlib
import gc
import importlib
import sys
from types import SimpleNamespace
from unittest import mock

from console import Console

from minesweeper import actions

_LIBRARIES = ("adafruit_display_text", "adafruit_ili9341", "adafruit_imageload")


class ReloadError(BaseException):
    """supervisor.reload() does not return."""


class ScriptError(BaseException):
    """The test's own code has failed."""


def is_board_code(name):
    return name.split(".")[0] in ("minesweeper", *_LIBRARIES) and ".host" not in name


class SmallBoard(Console):
    """`refuse(name)` says whether loading a module now raises MemoryError."""

    heap = 163_000

    def __init__(self, folder, **settings):
        super().__init__(folder, **settings)
        self.refuse = lambda name: False
        self.loads = []
        self.reloads = 0

    def find_spec(self, name, path, target=None):
        if is_board_code(name):
            self.loads.append(name)
            if self.refuse(name):
                raise MemoryError

    def loaded(self):
        return {name.removeprefix("minesweeper.") for name in sys.modules if is_board_code(name)}

    def run(self, script):
        """Power up, and take an action from `script` whenever the game has nothing to do."""
        self.release()
        while True:
            try:
                return self._run_once(script)
            except ReloadError:
                self.reloads += 1
                self.release()

    def _run_once(self, script):
        self.app, naps = None, iter(range(20))

        def sleep(seconds):
            self.circuit.advance(int(seconds * 1000))
            if seconds == 0.002:
                self.circuit.skip(700)
                try:
                    action = next(script, None)
                except Exception as error:  # The game would take it for one of its own.
                    raise ScriptError from error
                if action is None:
                    raise KeyboardInterrupt
                self.app.queue.put(action)
            elif seconds == 0.05 and next(naps, None) is None:  # The error page.
                raise SystemExit

        with self._firmware(), self.powered(sleep), contextlib.suppress(SystemExit):
            main = importlib.import_module("minesweeper.main")
            play = main._play
            main._play = lambda app: play(vars(self).update(app=app) or app)
            main.run(str(self.folder))

    @contextlib.contextmanager
    def _firmware(self):
        supervisor = SimpleNamespace(
            reload=mock.Mock(side_effect=ReloadError),
            runtime=SimpleNamespace(run_reason="STARTUP"),
            RunReason=SimpleNamespace(STARTUP="STARTUP"),
        )
        with (
            mock.patch.dict(sys.modules, supervisor=supervisor),
            mock.patch.object(sys, "meta_path", [self, *sys.meta_path]),
            mock.patch.object(gc, "mem_free", lambda: self.heap, create=True),
            mock.patch.object(gc, "collect", lambda: None),
            mock.patch.object(sys, "dont_write_bytecode", False),  # Or compiling is half the time.
            mock.patch.object(sys, "pycache_prefix", str(self.folder.parent / "bytecode")),
            mock.patch("time.monotonic_ns", lambda: self.circuit.now() * 1_000_000),
        ):
            for name in list(filter(is_board_code, sys.modules)):
                del sys.modules[name]
            yield

    def choosing(self, *labels):
        for label in labels:
            yield from self.pointing([row[0] for row in self.screen.rows].index(label))

    def pointing(self, place, action=actions.REVEAL):
        yield actions.POINT | place << actions.PAYLOAD_SHIFT
        yield action

    def opening(self, row, col):
        yield from self.pointing(row * self.screen.cols + col)
