"""Drives the emulator, a few commands at a time. README.md lists the commands."""

from __future__ import annotations

import json
import subprocess
from pathlib import Path
from typing import Any

from PIL import Image

from pico.kit import HOME, Kit

REVEAL, FLAG, RESET = 10, 11, 12  # Their pins on the default rig.
_TILTS = {"up": (1, 65535), "down": (1, 0), "left": (0, 0), "right": (0, 65535)}
_CENTRE = 32768

Counts = dict[str, Any]  # What the emulator's `stats` prints.


class Pico:
    """One power-up of a board. `lines` collects what its console prints.

    Beside the drive it leaves console.txt, and in screen.png the last thing that it showed.
    """

    def __init__(self, kit: Kit, drive: Path, *options: str | Path, turn: int = 180) -> None:
        self.lines: list[str] = []
        self.transcript = drive.with_name("console.txt")
        self._shot = drive.with_name("screen.png")
        command: list[str | Path] = ["node", HOME / "emulator" / "run_board.mjs", kit.firmware]
        command += [drive, "-", "--bootrom", kit.bootrom, "--turn", str(turn), *options]
        command += ["--transcript", self.transcript, "--last-shot", self._shot]
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, text=True
        )

    def __enter__(self) -> Pico:
        return self

    def __exit__(self, *_: object) -> None:
        self.cut_power()

    def run(self, *commands: str) -> Counts:
        """Run commands, and return the panel's and the flash's counts since the last call."""
        assert self._process.stdin and self._process.stdout
        self._process.stdin.write("\n".join([*commands, "stats", ""]))
        self._process.stdin.flush()
        for line in self._process.stdout:
            if line.startswith('{"stats"'):
                return dict(json.loads(line))
            self.lines.append(line.rstrip())
        raise RuntimeError("the emulator stopped:\n" + "\n".join(self.lines[-15:]))

    def press(self, pin: int, then: str = "rest 40") -> Counts:
        """Press a button for 30 ms."""
        return self.run(f"down {pin}", "wait 30", f"up {pin}", then)

    def flick(self, direction: str, times: int = 1, then: str = "wait 0") -> Counts:
        """Push the stick for 45 ms, and let it go for as long."""
        channel, level = _TILTS[direction]
        flick = [f"adc {channel} {level}", "wait 45", f"adc {channel} {_CENTRE}", "wait 45"]
        return self.run(*flick * times, then)

    def walk(self, start: tuple[int, int], end: tuple[int, int]) -> None:
        """Flick the cursor from one cell to another."""
        self.flick("down" if end[0] > start[0] else "up", abs(end[0] - start[0]))
        self.flick("right" if end[1] > start[1] else "left", abs(end[1] - start[1]))

    def picture(self) -> Image.Image:
        """What the display shows."""
        self.run(f"shot {self._shot}")
        with Image.open(self._shot) as image:
            return image.convert("RGB")

    def cut_power(self) -> None:
        """At once, even in the middle of a write."""
        if self._process.returncode is None:
            self.lines += self._process.communicate("cut\n")[0].splitlines()
