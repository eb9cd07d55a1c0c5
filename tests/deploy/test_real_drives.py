"""What fits, on FAT images with the clusters that CircuitPython gives a drive."""

import ctypes
import os
import re
import shutil
import subprocess
import zipfile
from pathlib import PurePosixPath
from types import SimpleNamespace
from unittest import mock

import pytest
from drives import FIRMWARE, listing, make_drive

from minesweeper.host import languages
from minesweeper.host.cli import main
from minesweeper.host.deploy.target import Folder

pytestmark = pytest.mark.skipif(not shutil.which("mcopy"), reason="needs mtools")

CLUSTER = 512
PICO, PICO_W = 2048, 1016  # Sectors. A Picopad's drive is a Pico W's.
NEW_BOARD = FIRMWARE | {
    ".fseventsd/no_log": b"",
    "sd/placeholder.txt": b"SD cards mounted at /sd will hide this file from Python.",
    "code.py": b"print('Hello World!')",
    "lib/.keep": b"",
}


class Image:
    def __init__(self, folder, sectors):
        self.folder, self.path = folder, folder / "drive.img"
        self.folders = {"", "lib"}
        shape = f"-C -T {sectors} -h 1 -s 8 -c 1 -d 1 -r 32".split()
        subprocess.run(["mformat", "-i", self.path, *shape, "::"], check=True)
        assert self.takes(NEW_BOARD)

    def takes(self, files):
        """Linux gives every file a long name, which takes more room. Capitals make mtools do so."""
        staged = make_drive(self.folder / "staged", {n.title(): files[n] for n in files})
        command = ["mcopy", "-i", self.path, "-s", "-Q", "-D", "o", *staged.iterdir(), "::"]
        done = subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL)
        shutil.rmtree(staged)
        return done.returncode == 0

    def free(self):
        shown = subprocess.run(["mdir", "-i", self.path, "::"], capture_output=True, text=True)
        return int(re.search(r"([\d ]+) bytes free", shown.stdout)[1].replace(" ", ""))

    def tool(self, name, *arguments, data=b""):
        command = [name, "-i", self.path, *arguments]
        return subprocess.run(command, input=data, capture_output=True, check=True).stdout.decode()

    def write(self, path, data):
        """mtools takes the first free clusters, so it falls into every gap."""
        folder = path.rpartition("/")[0]
        while folder not in self.folders:
            parents = [str(each) for each in PurePosixPath(path).parents[:-1]]
            self.folders.add(new := [each for each in parents if each not in self.folders][-1])
            self.tool("mmd", "::" + new)
        if folder:
            self.tool("mcopy", "-D", "o", "-", "::" + path, data=data)
        else:
            self.tool("mcopy", "-", "::draft", data=data)
            self.tool("mren", "-D", "o", "::draft", "::" + path)

    def clusters(self, path):
        runs = re.findall(r"<(\d+)-?(\d*)>", self.tool("mshowfat", "::" + path))
        return [n for first, last in runs for n in range(int(first), int(last or first) + 1)]


def unzipped(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.mark.parametrize("code", languages.codes())
def test_the_zip_fits_a_pico_w_with_room_for_settings(tmp_path, capsys, code):
    image = Image(tmp_path, PICO_W)
    assert image.free() == 974 * CLUSTER
    assert main(["deploy", "--zip", str(tmp_path / "game.zip"), "--language", code]) == 0
    assert "too much" not in capsys.readouterr().out
    members = unzipped(tmp_path / "game.zip")
    settings = {"settings.toml": members["minesweeper/all_settings.toml"]}
    assert image.takes(members | settings)


@pytest.mark.parametrize("way", ["deploy", "zip"])
def test_the_records_copy_and_its_folder_lie_among_the_games_own_padding(tmp_path, way):
    image, drive = Image(tmp_path, PICO), make_drive(tmp_path / "E", FIRMWARE)
    options = ["--rig", "ili9341", "--trim"]
    if way == "zip":
        assert main(["deploy", "--zip", str(tmp_path / "game.zip"), *options]) == 0
        for path, data in unzipped(tmp_path / "game.zip").items():
            image.write(path, data)
    else:
        with mock.patch.object(Folder, "write", side_effect=image.write):
            assert main(["deploy", str(drive), *options]) == 0
    parts = ("0-padding.txt", "copy", "copy/records.bin")
    taken = [n for part in parts for n in image.clusters("minesweeper/spare/" + part)]
    assert taken == list(range(taken[0], taken[0] + 8 + 1 + 24))


def test_on_windows_a_pico_w_gets_the_game(tmp_path, monkeypatch):
    image, drive = Image(tmp_path, PICO_W), make_drive(tmp_path / "E", NEW_BOARD)

    def ask_windows(root, sectors_a_cluster, bytes_a_sector, free, total):
        sectors_a_cluster._obj.value, bytes_a_sector._obj.value = 1, CLUSTER
        return root == drive.anchor

    windows = SimpleNamespace(kernel32=SimpleNamespace(GetDiskFreeSpaceW=ask_windows))
    monkeypatch.setattr(ctypes, "windll", windows, raising=False)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=image.free()))
    monkeypatch.delattr(os, "statvfs")
    assert main(["deploy", str(drive)]) == 0
    assert "minesweeper/main.mpy" in listing(drive) and image.takes(listing(drive))


def test_deploy_needs_what_its_fullest_moment_takes_on_a_real_drive(tmp_path, capsys):
    options, image = ["--rig", "ili9341", "--trim"], Image(tmp_path, PICO)
    drive, free = make_drive(tmp_path / "CIRCUITPY", NEW_BOARD), image.free()
    with mock.patch.object(Folder, "space", lambda _: (0, CLUSTER)):
        assert main(["deploy", str(drive), *options]) == 1
    needed = int(re.search(r"needs (\d+) kB", capsys.readouterr().err)[1])
    assert main(["deploy", str(drive), *options]) == 0
    files = listing(drive)
    assert image.takes(files | {"draft": files[".minesweeper-files.json"]})
    assert 0 <= needed - (free - image.free()) // 1000 <= 8


@pytest.mark.parametrize("where", [["game"], ["--zip", "game.zip"]], ids=["folder", "zip"])
@pytest.mark.parametrize(
    ("options", "sectors", "words"),
    [
        ("--source", PICO, "a Pico or a Pico W; for those, leave out --source"),
        ("--source --rig ili9341 --trim", PICO_W, "a Pico W; for that, leave out --source"),
    ],
)
def test_a_copy_names_the_boards_that_it_will_not_fit(
    tmp_path, monkeypatch, capsys, where, options, sectors, words
):
    monkeypatch.chdir(tmp_path)
    assert main(["deploy", *where, *options.split()]) == 0
    assert re.search(rf"it takes \d+ kB, too much for {words}", capsys.readouterr().out)
    files = unzipped("game.zip") if "--zip" in where else listing(tmp_path / "game")
    assert not Image(tmp_path, sectors).takes(files)
    assert sectors == PICO or Image(tmp_path, PICO).takes(files)


def test_a_folder_of_bytecode_fits_a_pico_w_or_says_so(tmp_path, capsys):
    assert main(["deploy", str(tmp_path / "game")]) == 0
    fits = Image(tmp_path, PICO_W).takes(listing(tmp_path / "game"))
    assert fits == ("too much for a Pico W; for that, use --rig" not in capsys.readouterr().out)
