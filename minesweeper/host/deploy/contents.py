"""What belongs on a drive, gathered from the installed packages."""

from __future__ import annotations

from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from minesweeper.host import places
from minesweeper.host.deploy import bytecode, language_choice, launcher
from minesweeper.host.deploy.numbers import with_numbers
from minesweeper.host.deploy.short_names import TABLE, ShortNames, module_of
from minesweeper.host.deploy.translating import translated
from minesweeper.host.languages import ENGLISH
from minesweeper.report import SetupError
from minesweeper.rig.rigs import all_parts

if TYPE_CHECKING:
    from minesweeper.host.deploy.trim import Needs

ALL_LIBRARIES = tuple(sorted({name for part in all_parts() for name in part.libraries}))
# Every drive gets these, so that changing rig is only a settings line. lib/requirements.txt has
# the same. The USB host's are large, and of no use to most boards.
LIBRARIES = tuple(name for name in ALL_LIBRARIES if "_usb_" not in name)
# The game never loads the last two on a board, but a maker's code may.
OFFERED_LIBRARIES = (*ALL_LIBRARIES, "adafruit_display_text", "adafruit_ticks")
# This is the one file of a zip that is sure to run: a board prefers any .py to the .mpy beside it.
# Nobody edits hardware/__init__.py, so only a whole copy of the source has it.
ZIP_CODE_PY = b"""\
# CircuitPython runs this file. Start reading at minesweeper/main.py.
import os

if "__init__.py" in os.listdir("minesweeper/hardware"):
    print("minesweeper: the .py files of another copy hide the zip's;", end=" ")
    print("delete the drive's minesweeper folder, and copy the zip's again")
else:
    from minesweeper.main import run

    run()
"""
# An app's code.py begins with this.
INTO_ITS_FOLDER = b"""\
import os

if os.getcwd() == "/":  # CircuitPython 9 starts every program there.
    os.chdir(__file__.rpartition("/")[0] or "/")

"""
_FOR_COMPUTERS = ("minesweeper/host/", "minesweeper/__main__.py")

Files = dict[str, bytes]


def _gather(folder: Path, pattern: str, prefix: str) -> Files:
    paths = sorted(path for path in folder.glob(pattern) if not path.name.startswith("._"))
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def compiled(sources: Files, makers: Files | None = None, language: str = ENGLISH) -> Files:
    """Source files as .mpy files, but for any that the compiler would get wrong.

    A private name that the `makers` files use is not shortened.
    """
    modules = {}
    spared = short_names().borrowed_by(makers or {})
    running = {module_of(path): data for path, data in (package() | (makers or {})).items()}
    for name, source in sources.items():
        if not bytecode.can_compile(source):
            modules[name] = source
            continue
        if name.startswith("minesweeper/"):
            source = translated(short_names().shorten(source, spared), language)
            source = with_numbers(source, running)
        # A board keeps a module's name anyway, so tracebacks use that and not the file's.
        modules[name.removesuffix("py") + "mpy"] = bytecode.compile_module(source, module_of(name))
    return modules


def library(name: str) -> Files:
    """One library's source. It is found without importing it, which would need a board."""
    spec = find_spec(name)
    if spec and spec.submodule_search_locations:
        return _gather(Path(next(iter(spec.submodule_search_locations))), "**/*.py", f"lib/{name}/")
    if spec and spec.origin:
        return {f"lib/{name}.py": Path(spec.origin).read_bytes()}
    raise SetupError(f"the library {name} is not installed; install minesweeper again")


@cache
def package() -> Files:
    """The package's source, as a copy by hand may have it."""
    return _gather(places.PACKAGE, "**/*.py", "minesweeper/")


@cache
def sources() -> Files:
    """The package, without the host's part."""
    found = package()
    return {name: found[name] for name in found if not name.startswith(_FOR_COMPUTERS)}


@cache
def short_names() -> ShortNames:
    """Those that the game's bytecode has."""
    return ShortNames(sources())


@cache
def _uncompiled() -> Files:
    found = package() | game(as_bytecode=False) | launcher.label()
    for name in filter(find_spec, OFFERED_LIBRARIES):
        found |= library(name)
    return found | {name: top_level(name) for name in ("boot.py", "code.py")}


def shipped_at(path: str) -> bytes:
    """What this version puts at a path, whatever deploy's options; nothing if it never does."""
    source = path.removesuffix(".mpy") + ".py"
    if source in _uncompiled() and path.endswith(".mpy") and bytecode.available():
        return compiled({source: _uncompiled()[source]}).get(path, b"")
    return short_names().table() if path == TABLE else _uncompiled().get(path, b"")


def game(
    as_bytecode: bool,
    needs: Needs | None = None,
    makers: Files | None = None,
    language: str = ENGLISH,
) -> Files:
    """The sheets and the package; or of those, what one rig `needs`."""
    wanted, modules = _gather(places.drive_files() / "assets", "*.bmp", "assets/"), dict(sources())
    if needs:
        wanted, modules = (
            {n: each[n] for n in each if needs.wants(n)} for each in (wanted, modules)
        )
    wanted["minesweeper/all_settings.toml"] = top_level("settings.toml")
    wanted["minesweeper/__init__.py"] = modules.pop("minesweeper/__init__.py")  # The version.
    if language != ENGLISH:
        wanted[language_choice.RECORD] = language.encode()
    if as_bytecode:
        return wanted | compiled(modules, makers, language) | {TABLE: short_names().table()}
    return wanted | modules


def top_level(name: str) -> bytes:
    """code.py, boot.py, settings.toml or LICENSE."""
    return (places.drive_files() / name).read_bytes()
