"""`minesweeper voice`, and its phrase files."""

import shutil

import pytest

from minesweeper.host.cli import main
from minesweeper.views.voice import PHRASES


@pytest.mark.skipif(
    not (shutil.which("espeak-ng") and shutil.which("lame")), reason="no synthesiser"
)
def test_the_card_gets_an_mp3_for_each_phrase_and_keeps_what_was_there(tmp_path):
    (tmp_path / "MP3").mkdir()
    (tmp_path / "MP3" / "0001.mp3").write_bytes(b"a song")
    assert main(["voice", str(tmp_path)]) == 0
    tracks = [path.read_bytes() for path in sorted(tmp_path.glob("MP3/0*.mp3"))]
    assert len(set(tracks)) == len(PHRASES) and all(t[:2] == b"\xff\xfb" for t in tracks)
    assert (tmp_path / "MP3" / "old-0001.mp3").read_bytes() == b"a song"


def test_without_a_synthesiser_the_command_says_what_to_install(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["voice", str(tmp_path)]) == 1 and "install espeak-ng" in capsys.readouterr().err


def test_a_phrase_file_for_the_first_release_still_works(tmp_path):
    from minesweeper.host.voice_card import _phrases

    own = [f"Phrase {number}" for number in range(14)]
    (tmp_path / "words.txt").write_text("\n".join(own))
    assert _phrases(tmp_path / "words.txt") == [*own, "Standard board."]
