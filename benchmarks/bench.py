"""Drives an emulated Pico, one command at a time."""

from __future__ import annotations

import json
import subprocess
from pathlib import Path
from typing import Any

from PIL import Image

REVEAL, FLAG, RESET = 10, 11, 12
_FLICKS = {"up": (1, 65535), "down": (1, 0), "left": (0, 0), "right": (0, 65535)}


class Bench:
    """One power-up of a board. `lines` collects what its console prints."""

    def __init__(self, bench: Path, firmware: Path, drive: Path, *options: str) -> None:
        command = ["node", str(bench / "run_board.mjs"), str(firmware), str(drive), "-"]
        self.lines: list[str] = []
        self._shot = drive.with_name(drive.name + ".png")
        self._process = subprocess.Popen(
            [*command, "--turn", "180", *options],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def run(self, *commands: str) -> dict[str, Any]:
        """Run commands, and return the panel's and the flash's counts since the last call."""
        assert self._process.stdin and self._process.stdout
        self._process.stdin.write("\n".join([*commands, "stats", ""]))
        self._process.stdin.flush()
        for line in self._process.stdout:
            if line.startswith('{"stats"'):
                return dict(json.loads(line))
            self.lines.append(line.rstrip())
        raise RuntimeError("the bench stopped:\n" + "\n".join(self.lines[-15:]))

    def press(self, pin: int, quiet_ms: int = 150) -> dict[str, Any]:
        """Press a button briefly, and wait for the drawing to end."""
        return self.run(f"down {pin}", "wait 30", f"up {pin}", f"settle {quiet_ms}")

    def flick(self, direction: str, times: int = 1, then: str = "wait 0") -> dict[str, Any]:
        """Push the stick for 45 ms, and let it rest."""
        channel, level = _FLICKS[direction]
        flick = [f"adc {channel} {level}", "wait 45", f"adc {channel} 32768", "wait 45"]
        return self.run(*flick * times, then)

    def walk(self, start: tuple[int, int], end: tuple[int, int]) -> None:
        """Flick the cursor from one cell to another."""
        self.flick("down" if end[0] > start[0] else "up", abs(end[0] - start[0]))
        self.flick("right" if end[1] > start[1] else "left", abs(end[1] - start[1]))

    def ask(self, letter: str, timeout_ms: int = 120_000) -> Any:
        """Have probe.py do something, and return its answer."""
        self.run(f"send {letter}", f"until probe: {timeout_ms}", "wait 30")
        answer = next(line for line in reversed(self.lines) if line.startswith("probe:"))
        return json.loads(answer.removeprefix("probe:"))

    def picture(self) -> Image.Image:
        """What the panel shows."""
        self.run(f"shot {self._shot}")
        with Image.open(self._shot) as image:
            return image.convert("RGB")

    def close(self) -> None:
        """Cut the power."""
        self._process.communicate("cut\n" if self._process.poll() is None else None)
