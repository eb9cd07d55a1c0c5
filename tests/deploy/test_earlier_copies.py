"""Deploying over the game's own files, however they got there."""

import os
import shutil
from unittest import mock

import pytest
from drives import FIRMWARE, deploy, listing, make_drive

from minesweeper.host.deploy import contents
from minesweeper.report import SetupError


def test_the_room_that_the_games_own_files_give_back_counts(tmp_path):
    deploy(tmp_path, source=True)
    cluster = os.statvfs(tmp_path).f_frsize
    with mock.patch.object(shutil, "disk_usage", return_value=mock.Mock(free=50 * cluster)):
        deploy(tmp_path)
        assert (tmp_path / "minesweeper/main.mpy").exists()
        with pytest.raises(SetupError, match="kB free"):
            deploy(tmp_path, source=True)


def test_a_copy_by_hand_with_crlf_line_ends_is_the_games_own(tmp_path):
    by_hand = contents.sources() | {
        name: contents.top_level(name) for name in ("code.py", "boot.py")
    }
    deploy(make_drive(tmp_path / "hand", {n: by_hand[n].replace(b"\n", b"\r\n") for n in by_hand}))
    deploy(tmp_path / "fresh")
    assert listing(tmp_path / "hand") == listing(tmp_path / "fresh")


def edited_copy(folder, edits):
    """This version, copied by hand on a Mac, with a line added to some of its modules."""
    sources = contents.sources()
    edited = {name: sources[name] + b"# mine\n" for name in sorted(sources)[-edits:]}
    companions = {"/._".join(name.rsplit("/", 1)): b"x" for name in sources}
    make_drive(folder, FIRMWARE | sources | edited | companions)
    return edited


def test_a_copy_by_hand_with_a_few_edits_is_upgraded_and_the_edits_are_kept(tmp_path):
    edited = edited_copy(tmp_path / "hand", 10)
    deploy(tmp_path / "hand")
    deploy(make_drive(tmp_path / "fresh", FIRMWARE))
    kept = {name.replace(".py", "_before_minesweeper.py"): edited[name] for name in edited}
    assert listing(tmp_path / "hand") == listing(tmp_path / "fresh") | kept


def test_a_copy_by_hand_that_differs_in_many_modules_is_left_as_it_is(tmp_path):
    edited_copy(tmp_path, 11)
    before = listing(tmp_path)
    with pytest.raises(SetupError, match="another version of the game .* Nothing was changed"):
        deploy(tmp_path)
    assert listing(tmp_path) == before


def test_many_edits_to_a_deployed_game_do_not_stop_the_next_deploy(tmp_path):
    deploy(make_drive(tmp_path, FIRMWARE))
    edited = edited_copy(tmp_path, 30)
    deploy(tmp_path)
    assert edited.items() <= listing(tmp_path).items()


def test_an_edited_module_that_has_moved_stays_and_is_named(tmp_path, capsys):
    earlier = contents.sources() | {"minesweeper/rigs.py": b"RIGS = ()"}
    with mock.patch.object(contents, "sources", lambda: earlier):
        deploy(make_drive(tmp_path, FIRMWARE), source=True)
    deploy(make_drive(tmp_path, {"minesweeper/rigs.py": b"# my rig"}))
    assert listing(tmp_path)["minesweeper/rigs.py"] == b"# my rig"
    assert "minesweeper/rigs.py stays, but the game no longer loads it" in capsys.readouterr().out
