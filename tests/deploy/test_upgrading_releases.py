"""Deploying over each release, as git has it."""

import io
import os
import shutil
import subprocess
import sys
import zipfile

import eyes
import pytest
from drives import FIRMWARE, PICO_W, folders, holding, listing, make_drive

from minesweeper.host.deploy import deploy, ownership
from minesweeper.host.deploy.drives import MANIFEST


@pytest.fixture(scope="module", params=["6676a57", "b6f8401"])
def release(request, tmp_path_factory):
    command = ["git", "archive", "--format=zip", request.param]
    packed = subprocess.run(command, cwd=eyes.ROOT, capture_output=True, check=False)
    if packed.returncode:
        pytest.skip("this checkout lacks the history")
    folder = tmp_path_factory.mktemp("release")
    zipfile.ZipFile(io.BytesIO(packed.stdout)).extractall(folder)
    return folder


def deployed(release, drive):
    script = "import os; os.fsync = id; from minesweeper.host.cli import main; exit(main())"
    command = [sys.executable, "-P", "-c", script, "deploy", drive]
    subprocess.run(command, env=os.environ | {"PYTHONPATH": str(release)}, check=True)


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


@pytest.mark.parametrize("install", [deployed, deployed_and_dragged, copied_by_hand])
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


def test_an_edited_module_that_has_moved_stays_and_is_named(tmp_path, capsys):
    assert "minesweeper/rigs.py" in ownership.released()
    deploy(make_drive(tmp_path, FIRMWARE | {"minesweeper/rigs.py": b"# my rig"}))
    assert listing(tmp_path)["minesweeper/rigs.py"] == b"# my rig"
    assert "minesweeper/rigs.py stays, but the game no longer loads it" in capsys.readouterr().out
