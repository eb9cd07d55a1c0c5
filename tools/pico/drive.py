"""Lays out a folder that the emulator turns into CIRCUITPY."""

from __future__ import annotations

import contextlib
import io
import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

from minesweeper.host import places
from minesweeper.host.deploy import contents, deploy
from minesweeper.host.deploy.options import Options

STOCK_HEAP = 163_000  # Free in an empty code.py, on the official image for a Pico.

# What is free now is a little less than in an empty code.py, so it errs on the mean side.
_BALLAST = """\
import gc
gc.collect()
_ballast = bytearray(max(0, gc.mem_free() - {heap}))
"""


def as_deployed(code: str) -> str:
    """A probe's source, with the short names that deploy gives to the game's private ones."""
    return contents.short_names().shorten(code.encode()).decode()


def files_in(image: Path, *paths: str) -> dict[str, bytes | None]:
    """Those files of a kept drive, with None for any that cannot be read."""
    with tempfile.TemporaryDirectory() as folder:
        tops = sorted({"::" + "/".join(path.split("/")[:2]) for path in paths})
        for top in tops:
            parent = Path(folder, top[2:]).parent
            parent.mkdir(exist_ok=True)
            subprocess.run(["mcopy", "-i", image, "-s", top, parent], capture_output=True)
        found = {path: Path(folder, path) for path in paths}
        return {path: file.read_bytes() if file.is_file() else None for path, file in found.items()}


def make_drive(
    drive: Path,
    settings: Mapping[str, object],
    *,
    by_hand: bool = False,
    heap: int | None = STOCK_HEAP,
    code: str | None = None,
) -> Path:
    """The game as deploy installs it, or as the manual says to copy it `by_hand`.

    Ballast cuts a larger `heap` down. `code` takes the place of code.py's own.
    """
    with contextlib.redirect_stdout(io.StringIO()):
        deploy(drive, Options())
    if by_hand:  # The libraries stay compiled, as circup would bring them.
        shutil.rmtree(drive / "minesweeper")
        left_out = shutil.ignore_patterns("host", "__pycache__")
        shutil.copytree(places.PACKAGE, drive / "minesweeper", ignore=left_out)
    lines = "".join(f'MINESWEEPER_{key} = "{value}"\n' for key, value in settings.items())
    (drive / "settings.toml").write_text(lines)
    ballast = "" if heap is None else _BALLAST.format(heap=heap)
    if code and not by_hand:
        code = as_deployed(code)
    (drive / "code.py").write_text(ballast + (code or (drive / "code.py").read_text()))
    return drive
