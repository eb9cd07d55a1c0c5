"""`deploy --host`, against a board of the tests' own on loopback."""

import itertools
import zipfile
from unittest import mock

import pytest
from drives import THEIRS, listing, make_drive
from fakes.web_workflow import READ_ONLY_VERSIONS, WebBoard

from minesweeper.host.cli import main
from minesweeper.host.deploy import web
from minesweeper.host.deploy.plan import PLACEHOLDER

PASSWORD = "pässw0rd"
WIFI = f'CIRCUITPY_WIFI_SSID = "shed"\nCIRCUITPY_WEB_API_PASSWORD = "{PASSWORD}"\n'.encode()
DRIVE = THEIRS | {"settings.toml": WIFI}
OPTIONS = ["--source", "--rig", "terminal", "--trim"]


@pytest.fixture
def board(monkeypatch):
    monkeypatch.setenv(web.PASSWORD_KEY, PASSWORD)
    board = WebBoard(DRIVE, PASSWORD)
    with mock.patch.object(web, "_PAUSES", (0, 0, 0)):
        yield board
    board.shutdown()
    board.server_close()


@pytest.fixture
def by_usb(tmp_path):
    assert main(["deploy", str(make_drive(tmp_path, DRIVE)), *OPTIONS]) == 0
    return listing(tmp_path)


@pytest.fixture
def deploy(board, capsys):
    def run(address=board.address, options=OPTIONS):
        capsys.readouterr()
        status = main(["deploy", "--host", address, *options])
        said = "".join(capsys.readouterr())
        assert PASSWORD not in said
        return status, said

    return run


def test_the_board_ends_as_a_usb_drive_would(board, deploy, by_usb):
    status, said = deploy()
    assert status == 0 and "100%" in said and f"deployed to {board.address}" in said
    assert board.files == by_usb
    assert board.files["settings.toml"].startswith(WIFI)
    assert board.files["code_before_minesweeper.py"] == THEIRS["code.py"]
    assert "is up to date" in deploy()[1]


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ({"password": "another"}, "the password is wrong"),
        ({"password": ""}, "has no CIRCUITPY_WEB_API_PASSWORD"),
        ({"blocks": 200}, "Nothing was changed"),
        ({"has_usb": True}, "eject the drive"),
        ({"is_board": False}, "is no CircuitPython board"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(board, deploy, fault, words):
    vars(board).update(fault)
    status, said = deploy()
    assert status and words in said and board.files == DRIVE
    assert board.is_board or not board.passwords_seen


def test_a_password_in_the_address_is_not_repeated(board, deploy):
    status, said = deploy(f":{PASSWORD}@{board.address}")
    assert status and "--host takes ADDRESS" in said


def test_a_drive_that_fills_meanwhile_is_named_and_can_be_finished(board, deploy, by_usb):
    def fill(method, path):
        if len(board.files) > 40:
            board.blocks = 100

    board.drops = fill
    status, said = deploy()
    assert status and "its drive is full" in said and board.files["code.py"] == PLACEHOLDER
    board.drops, board.blocks = lambda *_: False, 4000
    assert deploy()[0] == 0 and board.files == by_usb


@pytest.mark.parametrize("every", [3, 4, 7])
def test_connections_that_drop_now_and_then_do_no_harm(board, deploy, by_usb, every):
    requests = itertools.count()
    board.drops = lambda *_: next(requests) % every == 0
    assert deploy()[0] == 0 and board.files == by_usb


@pytest.mark.parametrize("after", [0, 1, 2, 3, 5, 8, 9, 10, 60, 61, "settings.toml"])
def test_a_board_that_leaves_the_network_loses_nothing(board, deploy, by_usb, after):
    changes, gone = itertools.count(), []

    def leave(method, path):
        if not gone and method != "GET" and after in (next(changes), path):
            gone.append(path)
        return bool(gone)

    board.drops = leave
    status, said = deploy()
    assert status and "run deploy again" in said
    assert set(DRIVE.values()) <= set(board.files.values())
    board.drops = lambda *_: False
    assert deploy()[0] == 0 and board.files == by_usb


@pytest.mark.parametrize("hook", ["drops", "fails"])
@pytest.mark.parametrize("at", ["/cp/version.json", "", ".minesweeper-draft"])
def test_no_answer_or_a_500_names_the_way_to_stop_the_game(board, deploy, hook, at):
    setattr(board, hook, lambda method, path: path == at)
    status, said = deploy()
    assert status and "choose Diagnostics, then Stop for an update" in said


def test_the_game_is_out_of_the_way_before_a_write_can_restart_it(board, deploy):
    assert deploy()[0] == 0
    del board.files["minesweeper/main.py"]
    moves = []
    board.drops = lambda method, path: method == "DELETE" and moves.append(path)
    assert deploy()[0] == 0 and moves[0] == "code.py"


def settings_asked_for(board):
    asked = []
    board.drops = lambda method, path: "settings.toml" in path.split("/")[0] and asked.append(path)
    return asked


def test_the_wifi_password_stays_on_the_board_however_little_room_there_is(board, deploy):
    asked = settings_asked_for(board)
    assert deploy(options=[])[0] == 0 and board.files["settings.toml"] == WIFI
    board.blocks -= board.free()
    board.files = dict(DRIVE)
    assert "if your rig lacks one, deploy again with --rig" in deploy(options=[])[1]
    board.files, board.blocks = dict(DRIVE), 100
    assert "Nothing was changed" in deploy(options=[])[1] and asked == []


def test_the_language_is_kept_without_fetching_the_settings(board, deploy):
    asked = settings_asked_for(board)
    assert deploy(options=["--language", "fr"])[0] == 0
    assert "the game's language is fr" in deploy(options=[])[1] and asked == []


def test_a_deploy_that_fetches_the_settings_says_so(deploy):
    assert "--rig has fetched settings.toml, with its passwords, unencrypted" in deploy()[1]


@pytest.mark.parametrize("blocks", [4000, 980])
def test_an_upgrade_that_cannot_see_the_rig_keeps_its_library(board, deploy, blocks):
    board.blocks = blocks
    assert deploy(options=["--rig", "st7789"])[0] == deploy(options=[])[0] == 0
    assert "lib/adafruit_st7789.mpy" in board.files


def test_a_zips_rig_outlives_a_deploy_that_cannot_see_the_settings(board, deploy, tmp_path):
    assert main(["deploy", "--zip", str(tmp_path / "game.zip"), "--rig", "oled"]) == 0
    with zipfile.ZipFile(tmp_path / "game.zip") as archive:
        board.put({name: archive.read(name) for name in archive.namelist()})
    assert deploy(options=[])[0] == 0 and b'"oled"' in board.files["minesweeper/preset.toml"]


def test_settings_that_were_cut_short_are_not_fetched_unasked_either(board, deploy):
    board.put({"settings.toml.minesweeper-old": WIFI})
    asked = settings_asked_for(board)
    assert "deploy with --rig to restore it" in deploy(options=[])[1] and asked == []
    assert board.files["settings.toml.minesweeper-old"] == WIFI


@pytest.mark.parametrize("version", READ_ONLY_VERSIONS)
@pytest.mark.parametrize("state", ["new", "used", "mounted"])
def test_firmware_that_cannot_write_beside_a_usb_drive_is_named(board, deploy, version, state):
    board.version, board.has_usb_drive, board.has_usb = version, True, state == "mounted"
    if state == "new":
        board.files = {"settings.toml": WIFI}
    before = dict(board.files)
    status, said = deploy()
    assert status and f"CircuitPython {version} cannot write over Wi-Fi" in said
    assert "storage.disable_usb_drive()" in said and "eject the drive" not in said
    assert board.files == before


@pytest.mark.parametrize("version", ["9.2.9", "10.0.0", "10.3.0-alpha.3", "10.3.0", "11.0.0", "?"])
def test_other_firmware_is_not_blamed_for_a_500(board, deploy, version):
    board.version, board.fails = version, lambda method, path: method != "GET"
    said = deploy()[1]
    assert "Stop for an update" in said and "USB" not in said


def test_nor_is_firmware_that_has_just_written(board, deploy):
    board.version = "10.2.1"
    board.fails = lambda method, path: method == "PUT" and len(board.files) > 20
    said = deploy()[1]
    assert "Stop for an update" in said and "USB" not in said


@pytest.mark.parametrize("name", ["boot.py", "boot.txt"])
@pytest.mark.parametrize("call", ["disable_usb_drive()", 'remount("/", readonly=False)'])
def test_a_boot_file_that_lets_wifi_write_still_runs(board, deploy, name, call):
    cure = f"import storage\r\nstorage.{call}\r\n".encode()
    board.files = {"settings.toml": WIFI, name: cure}
    status, said = deploy()
    assert status == 0 and f"your {name} lets Wi-Fi write to the drive, and stays" in said
    assert {each: board.files[each] for each in board.files if "boot" in each} == {name: cure}
    assert "is up to date" in deploy()[1]


def test_the_cure_can_be_added_to_the_games_own_boot_py(board, deploy):
    deploy()
    cured = board.files["boot.py"] = (
        b"import storage; storage.disable_usb_drive()\n" + board.files["boot.py"]
    )
    status, said = deploy()
    assert status == 0 and board.files["boot.py"] == cured and "spectator" not in said
