"""Cuts the power across each kind of write, on real firmware. docs/records.md has the method."""

from __future__ import annotations

import argparse
import tempfile
from collections import Counter
from pathlib import Path

from pico import Kit, Pico, add_kit_arguments, files_in, gather_kit, make_drive
from record_books import full_records, nearly_full_log

from minesweeper.records.book import Stats, stats_key

HERE = Path(__file__).parent
_RECORDS = full_records()
_PLAYED, _BEST_MS = (
    Stats(_RECORDS[stats_key(0, 1)]).played,
    Stats(_RECORDS[stats_key(2, 1)]).best_ms,
)
_OUTCOMES = {
    f"holds {_PLAYED} {_BEST_MS} 0": "old",
    f"holds {_PLAYED + 1} {_BEST_MS} 199": "new",
    f"holds {_PLAYED} {_BEST_MS} 199": "some of the new",
}
_COPY = "minesweeper/spare/copy/records.bin"


class Bench:
    """A board whose nvm and drive last from one power-up to the next."""

    def __init__(self, kit: Kit, drive: Path) -> None:
        self._kit, self._drive = kit, drive
        self._nvm, self._image = drive.with_name("nvm.bin"), drive.with_name("drive.img")
        self._names = [path.relative_to(drive).as_posix() for path in drive.rglob("*.*")]
        self._run("until saving")
        self.blank_drive = self._image.read_bytes()
        self._files = files_in(self._image, *self._names)
        self._nvm.write_bytes(nearly_full_log(_RECORDS, 1000))
        self._run("until holds")
        self.drive_with_copy = self._image.read_bytes()

    def cut(self, nvm: bytes, drive: bytes, *commands: str) -> str:
        """Cut the power after the commands, and say what the next start finds."""
        self._nvm.write_bytes(nvm)
        self._image.write_bytes(drive)
        self._run(*commands)
        files = files_in(self._image, *self._names)
        if any(files[name] != self._files[name] for name in files if "/spare/" not in name):
            return "ANOTHER FILE HARMED"
        outcome = "; copy's folder spoilt" if files[_COPY] is None else ""
        lines = self._run("until told")
        outcome = next((_OUTCOMES[line] for line in lines if line in _OUTCOMES), "LOST") + outcome
        return outcome + (", from the copy" if "told True" in lines else "")

    def _run(self, *commands: str) -> list[str]:
        with Pico(self._kit, self._drive, "--nvm", self._nvm, "--image", self._image) as pico:
            pico.run(*commands)
        return pico.lines


def sweep(bench: Bench, step_ms: float) -> None:
    """Each cut starts from the same records. The times count from the first erase, or the save."""
    roomy, full = nearly_full_log(_RECORDS, 1000), nearly_full_log(_RECORDS, 14)
    first_erase = ("until saving", "erase")
    kinds = (
        ("an append", roomy, bench.drive_with_copy, ("until saving",), 40, 1),
        ("the erase of a full log", full, bench.drive_with_copy, first_erase, 60, 1),
        ("putting the records back", b"mine" + full[4:], bench.drive_with_copy, ("erase",), 60, 2),
        ("writing the copy", roomy, bench.blank_drive, ("erase",), 220, 2),
    )
    for name, nvm, drive, start, span_ms, steps in kinds:
        step = step_ms * steps
        times = [number * step for number in range(int(span_ms / step) + 1)]
        outcomes = {ms: bench.cut(nvm, drive, *start, f"wait {ms}") for ms in times}
        print(f"{len(times)} cuts across {name}, {step:g} ms apart:", flush=True)
        for outcome, count in Counter(outcomes.values()).items():
            when = [ms for ms in times if outcomes[ms] == outcome]
            print(f"  {count}: {outcome} ({when[0]:g} to {when[-1]:g} ms)", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_kit_arguments(parser)
    parser.add_argument("--step", type=float, default=2, help="ms between cuts")
    arguments = parser.parse_args()
    kit = gather_kit(arguments.firmware, arguments.bootrom)
    with tempfile.TemporaryDirectory() as folder:
        drive = make_drive(Path(folder) / "drive", {}, code=(HERE / "cut_probe.py").read_text())
        sweep(Bench(kit, drive), arguments.step)


if __name__ == "__main__":
    main()
