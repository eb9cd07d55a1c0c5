"""A maker's edits, in a checkout and on the drive."""

import contextlib
import shutil
from unittest import mock

import eyes
import pytest
from drives import FIRMWARE, deploy, listing, make_drive

from minesweeper.host.cli import main
from minesweeper.host.deploy import contents

MODULE, BASE = "minesweeper/screens/menu/menu.py", "minesweeper/screens/dialog.py"
EDIT = {MODULE: contents.sources()[MODULE] + b"MINE = 1\n"}
STAYS = f"your edited {MODULE} stays, and runs"


def deploy_small(drive, source=False):
    deploy(drive, "terminal", source=source, trim=True)


@contextlib.contextmanager
def version_with(path, addition):
    sources = contents.sources() | {path: contents.sources()[path] + addition}
    caches = (contents.short_names, contents._uncompiled)
    with mock.patch.object(contents, "sources", lambda: sources):
        for each in caches:
            each.cache_clear()
        yield
    for each in caches:
        each.cache_clear()


@pytest.mark.parametrize("first", [False, True], ids=["compiled", "source"])
@pytest.mark.parametrize("then", [False, True], ids=["compiled", "source"])
def test_an_edit_stays_until_the_games_own_module_changes(tmp_path, capsys, first, then):
    deploy_small(make_drive(tmp_path, FIRMWARE), first)
    make_drive(tmp_path, EDIT)
    deploy_small(tmp_path, then)
    deploy_small(tmp_path, then)
    said = capsys.readouterr().out
    assert said.count(STAYS) == 2 and said.endswith("is up to date\n")
    assert EDIT.items() < listing(tmp_path).items()
    with version_with(MODULE, b"NEW = 2\n"):
        deploy_small(tmp_path, then)
    assert "set aside, as the game's own version of it has changed" in capsys.readouterr().out
    files = listing(tmp_path)
    assert files[MODULE.replace(".py", "_before_minesweeper.py")] == EDIT[MODULE]
    assert b"NEW" in files[MODULE if then else MODULE.replace(".py", ".mpy")]


def test_an_edit_stays_when_a_change_elsewhere_renumbers_its_short_names(tmp_path, capsys):
    deploy_small(make_drive(tmp_path, FIRMWARE))
    twin = tmp_path / MODULE.replace(".py", ".mpy")
    before = twin.read_bytes()
    with version_with(BASE, b"_brand_new = 1\n"):
        deploy_small(make_drive(tmp_path, EDIT))
    assert twin.read_bytes() != before and STAYS in capsys.readouterr().out


def test_an_edit_stays_if_its_compiled_twin_was_deleted(tmp_path, capsys):
    deploy_small(make_drive(tmp_path, FIRMWARE))
    (tmp_path / MODULE.replace(".py", ".mpy")).unlink()
    deploy_small(make_drive(tmp_path, EDIT))
    assert STAYS in capsys.readouterr().out


def test_an_edit_gets_the_private_names_and_the_modules_that_it_uses(tmp_path):
    deploy_small(make_drive(tmp_path, FIRMWARE))
    more = b"import minesweeper.views.matrix\ndef f(n): return n._deaf_to_repeats\n"
    deploy_small(make_drive(tmp_path, {MODULE: EDIT[MODULE] + more}))
    files = listing(tmp_path)
    assert b"_deaf_to_repeats" in files["minesweeper/loop/navigator.mpy"]
    assert "minesweeper/views/matrix.mpy" in files


@pytest.mark.parametrize(
    ("is_deployed", "text", "reason"),
    [(True, b"x = 1\ndef (", "line 2 has a syntax error"), (False, b"x = 1", "deploy cannot tell")],
)
def test_an_edit_that_cannot_be_trusted_is_set_aside(tmp_path, capsys, is_deployed, text, reason):
    if is_deployed:
        deploy_small(tmp_path)
    deploy_small(make_drive(tmp_path, FIRMWARE | {MODULE: text}))
    assert f"is set aside, as {reason}" in capsys.readouterr().out
    assert text in listing(tmp_path).values() and MODULE not in listing(tmp_path)


def test_a_makers_code_py_keeps_its_place_and_gets_its_libraries(tmp_path):
    code = (
        b"\xef\xbb\xbfimport neopixel, minesweeper.main\r\n"
        b"from adafruit_display_text import label\r\n"
        b"minesweeper.main.run(views=[], inputs=[])\r\n"
    )
    deploy_small(make_drive(tmp_path, FIRMWARE | {"code.py": code}))
    assert listing(tmp_path)["code.py"] == code and not (tmp_path / "code.txt").exists()
    libraries = {"neopixel", "adafruit_pixelbuf", "adafruit_display_text", "adafruit_ticks"}
    assert libraries <= {path.stem for path in (tmp_path / "lib").iterdir()}


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    folder = tmp_path / "my game"
    for name in ("minesweeper", "assets"):
        shutil.copytree(eyes.ROOT / name, folder / name)
    for name in ("code.py", "boot.py", "settings.toml", "pyproject.toml", "LICENSE"):
        shutil.copy(eyes.ROOT / name, folder)
    monkeypatch.chdir(folder / "minesweeper/rig")
    return folder


def test_deploy_takes_the_checkout_that_it_is_run_in_with_its_rigs(tmp_path, checkout, capfd):
    table = checkout / "minesweeper/rig/displays.py"
    table.write_bytes(table.read_bytes() + b'RIGS["shed"] = RIGS["terminal"]\n')
    assert main(["deploy", "../../../drive", "--source", "--rig", "shed", "--trim"]) == 0
    assert f"taking the game from the checkout in {checkout}\n" in capfd.readouterr().out
    files = listing(tmp_path / "drive")
    assert files["minesweeper/rig/displays.py"] == table.read_bytes()
    assert b'MINESWEEPER_RIG = "shed"' in files["settings.toml"]


def test_a_slip_in_a_checkout_is_named(tmp_path, checkout, capfd):
    make_drive(checkout, {MODULE: b"x = 1\ndef ("})
    with pytest.raises(SystemExit, match="1"):
        main(["deploy", str(tmp_path / "drive")])
    assert capfd.readouterr().err.startswith(f"minesweeper: {MODULE}, line 2: ")
    assert not (tmp_path / "drive").exists()
