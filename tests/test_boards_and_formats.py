"""Board codes and files, and a sample of every stored format. The samples must open for ever."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper.game import Game, codes
from minesweeper.game.rng import Random
from minesweeper.host import board_files
from minesweeper.host.board_files import Layout
from minesweeper.host.cli import main
from minesweeper.host.file_store import FileStore
from minesweeper.host.sources import Playback
from minesweeper.host.stream import Watched
from minesweeper.records import saved_game
from minesweeper.records.book import SAVED_GAME, RecordBook
from minesweeper.report import SetupError

SAMPLES = Path(__file__).parent / "samples"
BOARDS = json.loads((SAMPLES / "boards-1.json").read_text())


@pytest.mark.parametrize("sample", BOARDS, ids=lambda sample: sample["code"])
def test_version_1_seeds_and_codes_deal_the_same_boards(sample):
    game = Game(*sample["size"], sample["seed"], sample["no_guess"])
    game.reveal(*sample["first"])
    assert codes.encode(game) == sample["code"]
    assert board_files.to_game_id(board_files.load(sample["code"])) == sample["id"]


def test_the_generator_is_lecuyers():
    rng = Random(0)
    rng._a = rng._b = rng._c = 1
    assert [rng.below(32362) for _ in range(2)] == [157 - 146 + 142, 157**2 - 146**2 + 142**2]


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


@given(
    st.integers(1, 255), st.integers(1, 255), st.integers(0, 2**32 - 1), st.booleans(), st.data()
)
def test_a_code_holds_its_whole_board(rows, cols, seed, no_guess, data):
    game = Game(rows, cols, data.draw(st.integers(0, rows * cols - 1)), seed, no_guess)
    game.first = data.draw(st.integers(0, rows * cols - 1))
    typed = " " + codes.encode(game).lower().replace("-", " ").replace("0", "o").replace("1", "l")
    back, first = codes.decode(typed)
    assert (back.rows, back.cols, back.mines, back.seed) == (rows, cols, game.mines, seed)
    assert (back.no_guess, first) == (no_guess, game.first)


@pytest.mark.parametrize("sample", BOARDS, ids=lambda sample: sample["code"])
def test_any_one_slip_in_a_code_is_caught(sample):
    code = sample["code"].replace("-", "")
    slips = set()
    for at in range(len(code)):
        slips |= {code[:at] + other + code[at + 1 :] for other in [*codes.ALPHABET, ""]}
        slips |= {code[:at], code[:at] + code[at : at + 2][::-1] + code[at + 2 :]}
    for slip in slips - {code}:
        with pytest.raises(ValueError, match="code|must be"):
            codes.decode(slip)


def test_a_code_from_a_newer_generator_or_too_large_for_the_rig_is_refused():
    digits = [2] + [0] * 9
    newer = "".join(codes.ALPHABET[digit] for digit in [*digits, codes._check_digit(digits)])
    with pytest.raises(ValueError, match="newer version"):
        codes.decode(newer)
    with pytest.raises(ValueError, match="too large"):
        codes.decode(BOARDS[0]["code"], max_cells=80)


def test_a_mines_id_is_read_plain_or_masked():
    layout = Layout(3, 5, ((0, 1), (2, 4)), (1, 3))
    assert board_files.to_game_id(layout) == "5x3:3,1,u4002"
    assert board_files.load("5x3n2:3,1,4002") == layout
    first = board_files._masked(b"\x40", b"\x02")
    second = board_files._masked(b"\x02", first)[0] & 0xFE
    assert board_files.load(f"5x3:3,1,m{first.hex()}{second:02x}") == layout


def test_a_board_goes_through_an_mbf_file_and_back(tmp_path, capsys):
    path = tmp_path / "board.mbf"
    assert main(["export", "5x3:u4002", str(path)]) == 0
    assert path.read_bytes() == bytes((5, 3, 0, 2, 1, 0, 4, 2))
    assert main(["export", str(path)]) == 0 and capsys.readouterr().out == "5x3:u4002\n"
    assert main(["export", "2x2:u8", str(path)]) == 1 and len(path.read_bytes()) == 8


def test_a_turned_board_is_the_same_puzzle():
    layout = board_files.load(BOARDS[-1]["id"])
    turned = layout.turned()
    assert (turned.rows, turned.cols, turned.game().bbbv) == (30, 16, layout.game().bbbv)
    assert turned.turned().turned().turned() == layout


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b"\5\3", "cut short"),
        (b"\5\3\0\2\1\0", "cut short"),
        (b"\5\3\0\1\5\0", "col must be"),
        (b"\5\3\0\2\1\0\1\0", "two mines"),
        (b"\1\1\0\1\0\0", "mines must be"),
        (bytes(300_000), "too large"),
        ("nowhere.mbf", "No such file"),
        ("9x9n10#12345", "descriptive ID"),
        ("5x3:u40", "cut short"),
        ("5x3:u40zz", "hexadecimal"),
        ("5x3:1,0,u4002", "first cell is a mine"),
        ("5x3:9,0,u4002", "col must be"),
        ("300x3:u0", "cols must be"),
        ("9x9:r10,u,abc", "not laid yet"),
        ("1100-0000-JZK", "wrong or missing"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_board_is_refused_with_the_cause(tmp_path, source, cause):
    if isinstance(source, bytes):
        (tmp_path / "bad.mbf").write_bytes(source)
        source = str(tmp_path / "bad.mbf")
    with pytest.raises(SetupError, match=cause):
        board_files.load(source)
