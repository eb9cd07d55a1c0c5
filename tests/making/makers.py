"""Runs a maker's whole code.py on the fake board."""

import contextlib
import functools
import re
from unittest import mock

import eyes
from console import Console
from fakes.circuit import PICO_PINS, Circuit

from minesweeper import main

EXAMPLES = {path.stem: path.read_text() for path in (eyes.ROOT / "examples").glob("*.py")}
MANUAL = re.findall(r"```python\n(.*?)```", (eyes.ROOT / "docs/making.md").read_text(), re.S)


class Maker(Console):
    """`run` returns where its loop would begin, so that a test can press the buttons."""

    def make_circuit(self):
        return Circuit(pins=[*PICO_PINS, "LED"])

    def load(self, code):
        self.code = code
        return self.boot()

    def build(self):
        apps = []
        with mock.patch.object(main, "_play", apps.append):
            self.execute(self.code)
        return apps[0]

    def execute(self, code):
        self.names = {}
        with mock.patch.object(main, "run", functools.partial(main.run, str(self.folder))):
            exec(compile(code, "code.py", "exec"), self.names)

    def run_until_it_halts(self, code):
        """With the real loop, in which nobody presses anything."""
        naps = []

        def sleep(seconds):
            self.circuit.advance(int(seconds * 1000))
            naps.append(seconds)
            if naps.count(0.05) > 5 or len(naps) > 5000:
                raise SystemExit

        self.release()
        with self.powered(sleep), contextlib.suppress(SystemExit):
            self.execute(code)
