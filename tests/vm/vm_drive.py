"""The drives that deploy writes, made once for all the processes of a run."""

import contextlib
import io

from drives import deploy
from filelock import FileLock

# Deploy adds the USB host's library only where the settings ask for it.
_SETTINGS = 'MINESWEEPER_INPUT = "usb-mouse"\n'


def deployed(folder, source=False):
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            draft = folder.with_suffix(".draft")
            draft.mkdir()
            (draft / "settings.toml").write_text(_SETTINGS)
            with contextlib.redirect_stdout(io.StringIO()):
                deploy(draft, source=source)
            for path in draft.rglob("*.mpy"):
                _relabel(path)
            draft.rename(folder)
    return folder


def _relabel(path):
    """The first byte names the interpreter. All the rest is the same for both."""
    bytecode = path.read_bytes()
    assert bytecode.startswith(b"C"), f"a board would refuse {path.name}"
    path.write_bytes(b"M" + bytecode[1:])


def modules_on(drive):
    """The game's own, by name, each with its file."""
    files = (path for path in (drive / "minesweeper").rglob("*") if path.suffix in (".py", ".mpy"))
    return {
        ".".join(path.relative_to(drive).with_suffix("").parts).removesuffix(".__init__"): path
        for path in files
    }
