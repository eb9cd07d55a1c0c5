"""Cuts the power across a save, on real firmware. docs/records.md has the method."""

from __future__ import annotations

import argparse
import tempfile
from collections import Counter
from pathlib import Path

from pico import Kit, Pico, add_kit_arguments, gather_kit, make_drive

from minesweeper.records import SAVED_GAME, frames
from minesweeper.records.book import Stats, stats_key

HERE = Path(__file__).parent
_BEST_MS = 123_456


def _log(games: int) -> bytes:
    """nvm with an Expert record, and then some Beginner games."""
    expert, beginner = Stats(), Stats()
    expert.offer(_BEST_MS, 100)
    log = frames.pack({stats_key(2, True): expert.pack()})
    for _ in range(games):
        beginner.count(True)
        log += frames.pack({stats_key(0, True): beginner.pack()})
    return log.ljust(4096, b"\xff")


def _held(image: bytes) -> tuple[int, int, int]:
    items = frames.Scan(image).items
    beginner, expert = (Stats(items.get(stats_key(level, True), b"")) for level in (0, 2))
    return beginner.played, expert.best_ms, len(items.get(SAVED_GAME, b""))


def _cut_once(kit: Kit, drive: Path, nvm: Path, after_ms: float) -> str:
    old = _held(nvm.read_bytes())
    with Pico(kit, drive, "--nvm", nvm) as pico:
        pico.run("until saving", f"wait {after_ms:.3f}")
    assert "holds {} {} {}".format(*old) in pico.lines, "the board reads its nvm differently"
    image = nvm.read_bytes()
    torn = frames.Scan(image).end < len(image.rstrip(b"\xff"))
    outcome = {old: "old", (old[0] + 1, old[1], 199 - old[2]): "new"}.get(_held(image), "lost")
    return outcome + (", with a torn frame" if torn else "")


def cuts(kit: Kit, drive: Path, count: int, span_ms: float) -> None:
    """Each run starts from what the last cut left, until the log would need erasing."""
    nvm = drive.with_name("nvm.bin")
    appends: Counter[str] = Counter()
    for number in range(count):
        if not number or len(nvm.read_bytes().rstrip(b"\xff")) > 3000:
            nvm.write_bytes(_log(1 + number % 8))
        appends[_cut_once(kit, drive, nvm, span_ms * number / count)] += 1
    print(f"cuts across an append: {dict(appends)}", flush=True)
    erases = {}
    for after_ms in range(0, 100, 4):
        nvm.write_bytes(_log(118))
        erases[after_ms] = _cut_once(kit, drive, nvm, after_ms)
    print(f"cuts across the erase of a full log, by ms: {erases}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_kit_arguments(parser)
    parser.add_argument("--count", type=int, default=200, help="how many cuts")
    parser.add_argument("--span", type=float, default=3, help="the ms over which they fall")
    arguments = parser.parse_args()
    kit = gather_kit(arguments.firmware, arguments.bootrom)
    with tempfile.TemporaryDirectory() as folder:
        drive = make_drive(Path(folder) / "drive", {}, code=(HERE / "cut_probe.py").read_text())
        cuts(kit, drive, arguments.count, arguments.span)


if __name__ == "__main__":
    main()
