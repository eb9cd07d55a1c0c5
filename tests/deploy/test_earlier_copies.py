"""Deploying over the game's own files, however they got there."""

import hashlib
import os
import shutil
from unittest import mock

import pytest
from drives import listing, make_drive

from minesweeper.host.deploy import contents, deploy, ownership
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


def test_so_is_one_of_an_earlier_release(tmp_path):
    assert "minesweeper/screens/session.py" in ownership.released()
    digests = [hashlib.sha256(b"old\n").hexdigest()[:12]]
    earlier = dict.fromkeys(("minesweeper/main.py", "minesweeper/gone.py", "code.py"), digests)
    with mock.patch.object(ownership, "released", lambda: earlier):
        deploy(make_drive(tmp_path / "hand", dict.fromkeys(earlier, b"old\r\n")))
    deploy(tmp_path / "fresh")
    assert listing(tmp_path / "hand") == listing(tmp_path / "fresh")
