"""A sample of every stored format. The samples must open for ever."""

import pytest
from released import BOARDS, SAMPLES

from minesweeper.game import Game, codes
from minesweeper.host import board_files
from minesweeper.host.desktop.file_store import FileStore
from minesweeper.host.games.stream import Watched
from minesweeper.host.watch.sources import Playback
from minesweeper.play import saved_game
from minesweeper.records import SAVED_GAME
from minesweeper.records.book import RecordBook


@pytest.mark.parametrize("sample", BOARDS, ids=lambda sample: sample["code"])
def test_version_1_seeds_and_codes_deal_the_same_boards(sample):
    game = Game(*sample["size"], sample["seed"], sample["no_guess"])
    game.reveal(*sample["first"])
    assert codes.encode(game) == sample["code"]
    assert board_files.to_game_id(board_files.load(sample["code"])) == sample["id"]


def test_version_1_records_and_saved_game_open(tmp_path):
    (tmp_path / "records.bin").write_bytes((SAMPLES / "records-1.bin").read_bytes())
    book = RecordBook(FileStore(tmp_path / "records.bin"))
    stats, run = book.stats(0, True), saved_game.unpack(book.get(SAVED_GAME))
    assert (stats.played, stats.won, stats.streak, stats.best_streak) == (2, 1, 0, 1)
    assert (stats.best_ms, stats.best_rate) == (4938, 243)
    assert (run.level, run.cursor, run.ms, run.game.mines_left, run.game.safe_left) == (
        2,
        290,
        2487,
        98,
        262,
    )
    assert codes.encode(run.game) == "1500-0000-3GTV"


def test_a_version_1_recording_plays():
    watched, playback = Watched(), Playback(SAMPLES / "recording-1.jsonl")
    for ms in range(0, 60_000, 5):
        playback.pump(watched, ms)
    assert playback.finished and watched.in_step
    assert (watched.screen.state, watched.screen.cells.count(0xD0)) == ("lost", 1)
