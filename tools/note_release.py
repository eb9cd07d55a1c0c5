"""Adds a release's files to released.json, so that deploy knows a copy of it that has no manifest.

Run `python tools/note_release.py COMMIT` for each release, before any file of it is changed.
"""

from __future__ import annotations

import io
import json
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from minesweeper.host.deploy import ownership

ROOT = Path(__file__).resolve().parent.parent
RELEASED = ROOT / "minesweeper/host/deploy/released.json"
# Not the libraries' source: a maker may have installed the very same.
COPIED = ("code.py", "boot.py", "assets/*", "minesweeper/**/*", "lib/**/*.mpy")


def files_of(commit: str, scratch: Path) -> list[tuple[str, bytes]]:
    """Those of its checkout, and those that its own deploy writes."""
    checkout, drive = scratch / "checkout", scratch / "drive"
    packed = subprocess.check_output(["git", "archive", "--format=zip", commit], cwd=ROOT)
    zipfile.ZipFile(io.BytesIO(packed)).extractall(checkout)
    deploy = [sys.executable, "-B", "-P", "-m", "minesweeper.host", "deploy", str(drive)]
    path = os.pathsep.join(filter(None, (str(checkout), os.getenv("PYTHONPATH"))))
    subprocess.run(deploy, env=os.environ | {"PYTHONPATH": path}, check=True)
    return [
        (path.relative_to(folder).as_posix(), path.read_bytes())
        for folder in (checkout, drive)
        for pattern in COPIED
        for path in folder.glob(pattern)
        if path.is_file()
    ]


def main(commit: str) -> None:
    released = {path: set(digests) for path, digests in ownership.released().items()}
    with tempfile.TemporaryDirectory() as scratch:
        for path, data in files_of(commit, Path(scratch)):
            released.setdefault(path, set()).add(ownership.plain_digest(data))
    lines = (f'"{path}": {json.dumps(sorted(released[path]))}' for path in sorted(released))
    RELEASED.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main(sys.argv[1])
