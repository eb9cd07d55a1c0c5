"""Deploying over each release, as git has it."""

import io
import os
import shutil
import subprocess
import sys
import zipfile

import eyes
import pytest
from drives import FIRMWARE, PICO_W, deploy, folders, holding, listing, make_drive

from minesweeper.host.cli import main
from minesweeper.host.deploy.drives import MANIFEST

RELEASES = ["6676a57", "b6f8401"]


@pytest.fixture(scope="module", params=RELEASES)
def release(request, tmp_path_factory):
    command = ["git", "archive", "--format=zip", request.param]
    packed = subprocess.run(command, cwd=eyes.ROOT, capture_output=True, check=False)
    if packed.returncode:
        pytest.skip("this checkout lacks the history")
    folder = tmp_path_factory.mktemp("release")
    zipfile.ZipFile(io.BytesIO(packed.stdout)).extractall(folder)
    return folder


def deployed(release, *arguments):
    script = "import os; os.fsync = id; from minesweeper.host.cli import main; exit(main())"
    command = [sys.executable, "-P", "-c", script, "deploy", *arguments]
    subprocess.run(command, env=os.environ | {"PYTHONPATH": str(release)}, check=True)


def deployed_as_source(release, drive):
    deployed(release, drive, "--source")


def unzipped(release, drive):
    deployed(release, "--zip", drive.with_suffix(".zip"))
    shutil.unpack_archive(drive.with_suffix(".zip"), drive)


def deployed_and_dragged(release, drive):
    deployed(release, drive)
    (drive / MANIFEST).unlink()
    shutil.rmtree(drive / "lib")  # Which versions those were depends on the day.


def copied_by_hand(release, drive):
    for name in ("code.py", "boot.py"):
        shutil.copy(release / name, drive)
    for name in ("assets", "minesweeper"):
        shutil.copytree(release / name, drive / name)
    clutter = ("__pycache__/app.cpython-311.pyc", "records/.DS_Store", "host/._cli.py", "._host")
    make_drive(drive / "minesweeper", dict.fromkeys(clutter, b"x"))


@pytest.mark.parametrize(
    ("release", "install"),
    [
        *((commit, install) for commit in RELEASES for install in (deployed, deployed_as_source)),
        *((commit, unzipped) for commit in RELEASES[1:]),  # The first release had no zip.
    ],
    indirect=["release"],
)
def test_nothing_of_a_release_is_left_or_called_the_makers(tmp_path, release, install, capsys):
    start = FIRMWARE | {"settings.toml": b"WIFI = 1\n"}
    old, fresh = make_drive(tmp_path / "old", start), make_drive(tmp_path / "fresh", start)
    install(release, old)
    deploy(old)
    deploy(fresh)
    assert "your" not in capsys.readouterr().out
    assert listing(old) == listing(fresh) and folders(old) == folders(fresh)


@pytest.mark.parametrize("release", ["b6f8401"], indirect=True)
def test_a_pico_w_has_room_for_the_upgrade(tmp_path, release):
    deployed(release, make_drive(tmp_path, FIRMWARE))
    with holding(PICO_W):
        deploy(tmp_path)
    assert "minesweeper/loop/app.mpy" in listing(tmp_path)


@pytest.mark.parametrize("release", ["b6f8401"], indirect=True)
def test_an_edit_beside_a_compiled_module_that_has_moved_is_named(tmp_path, release, capsys):
    deployed(release, make_drive(tmp_path, FIRMWARE))
    deploy(make_drive(tmp_path, {"minesweeper/rigs.py": b"# my rig"}))
    assert listing(tmp_path)["minesweeper/rigs.py"] == b"# my rig"
    assert "minesweeper/rigs.py stays, but the game no longer loads it" in capsys.readouterr().out


@pytest.mark.parametrize("install", [deployed_and_dragged, copied_by_hand])
def test_a_release_with_no_list_is_left_alone_and_the_advice_upgrades_it(
    tmp_path, release, install, capsys
):
    start = FIRMWARE | {"settings.toml": b"WIFI = 1\n", "data.csv": b"1,2"}
    old, fresh = make_drive(tmp_path / "old", start), make_drive(tmp_path / "fresh", start)
    install(release, old)
    before = listing(make_drive(old, {"minesweeper/notes.txt": b"ideas"}))
    assert main(["deploy", str(old)]) == 1 and listing(old) == before
    advice = "move the minesweeper and assets folders to your computer, deploy again"
    assert advice in capsys.readouterr().err

    for folder in ("minesweeper", "assets"):
        (old / folder).rename(tmp_path / folder)
    assert main(["deploy", str(old)]) == main(["deploy", str(fresh)]) == 0
    # With no list to vouch for it, the earlier boot.py might be the maker's, so it is kept.
    kept = {"boot_before_minesweeper.py": before["boot.py"]}
    assert listing(old) == listing(fresh) | kept and capsys.readouterr().out.count("your") == 1
