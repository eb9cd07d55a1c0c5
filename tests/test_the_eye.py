"""Contrast, the win's moment, the backlight, and the records that are shown."""

from pathlib import Path

import eyes
import pytest
from test_figures import finish

from minesweeper.host.file_store import FileStore
from minesweeper.records.book import RecordBook, stats_key
from minesweeper.records.history import History

SAMPLES = Path(__file__).parent / "samples"


def contrast(one, other):
    def light(color):
        red, green, blue = ((level / 255) ** 2.2 for level in color)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    return max(light(one), light(other)) / min(light(one), light(other))


@pytest.mark.parametrize("dark", [0, 1])
@pytest.mark.parametrize("color_blind", [0, 1])
def test_every_theme_tells_covered_from_open_and_lit_from_unlit(build, dark, color_blind):
    console = build(DARK=dark, COLOR_BLIND=color_blind).boot()
    console.start("Expert")
    tiles = "".join(console.true_tiles())
    console.go(0, 0)
    picture = console.picture()

    def tile(index):
        x, y = index % 20 * 12, 32 + index // 20 * 12
        return picture.crop((x, y, x + 12, y + 12))

    covered, blank = tile(tiles.rindex("_")), tile(tiles.index("."))
    assert contrast(covered.getpixel((6, 6)), blank.getpixel((6, 6))) > 1.7
    assert tile(0).tobytes() == covered.tobytes()  # Under the cursor.
    reds = sorted({color for _, color in picture.crop((8, 4, 47, 27)).getcolors()})
    assert contrast(reds[0], reds[1]) < 1.03 and contrast(reds[1], reds[2]) > 4


def test_a_win_is_saved_before_its_flourish_and_shows_its_time(console):
    frames = []
    console.start()
    console.observe = lambda: (
        console.screen.state == "won"
        and frames.append(("".join(console.tiles()).count("G"), "saved" in console.lines))
    )
    console.win()
    golden = [saved for count, saved in frames if count]
    assert len(golden) > 20 and all(golden) and console.tiles() == console.true_tiles()
    assert console.shows(f"You win in {console.screen.run.ms // 10 / 100:.2f} s! New best!")


def test_a_new_game_cuts_the_flourish_short(console):
    console.start()
    while safe := console.covered(mine=False):
        console.reveal(*safe[0])
    console.wait(200)
    assert "G" in "".join(console.tiles())
    console.press("reset")
    assert console.tiles() == ["_" * 9] * 9


def test_the_backlight_has_levels_that_are_kept_and_outlast_a_sleep(build):
    console = build(BACKLIGHT_PIN="GP15", IDLE_MINUTES=1).boot()
    pin = console.circuit.pins["GP15"]
    console.choose("Options")
    console.select("Backlight")
    console.press("left", "left")
    assert console.shows("< 35% >")
    console.boot().skip(61_000)
    assert not pin.level
    console.press("flag")
    assert pin.duty == pytest.approx(0.35 * 0xFFFF, abs=1)


def test_without_a_pin_there_is_no_backlight_option(console):
    console.choose("Options")
    assert console.shows("Logic") and not console.shows("Backlight")


def test_the_five_best_times_mark_wins_without_flags_and_the_chart_has_every_game(desk):
    for seconds in (9, 30, 7, 0, 8, 20):
        finish(desk, seconds * 1000 or 500, won=bool(seconds))
    desk.boot().start()
    desk.skip(6000)
    desk.flag(*desk.covered(mine=True)[0])
    desk.press("flag", "reset")
    desk.boot().choose("Continue")
    desk.skip(500)
    desk.win()
    assert desk.boot().history() == [
        "Recent | *.#x#-#",
        "1. | 6.50",
        "2. no flags | 7.00",
        "3. no flags | 8.00",
        "4. no flags | 9.00",
        "5. no flags | 20.00",
    ]


def test_a_released_best_time_leads_the_five(desk):
    data = (SAMPLES / "records-1.bin").read_bytes()
    desk.circuit.nvm.data[: len(data)] = data
    best = desk.boot().statistics()["Best time"]
    assert best != "-" and desk.history() == [f"1. | {best}"]
    finish(desk, 200_000)
    assert desk.boot().history()[1:] == [f"1. | {best}", "2. no flags | 200.00"]


def test_records_with_histories_and_question_marks_open_whole(desk):
    data = (SAMPLES / "records-1-history.bin").read_bytes()
    desk.circuit.nvm.data[: len(data)] = data
    assert desk.boot().history() == ["Recent | #x", "1. no flags | 5.00"]
    assert desk.page[1] == "> Continue | Standard 1:10"
    desk.press("reveal")
    assert desk.text[-1] == "X is on ?" and (desk.screen.rows, desk.screen.cols) == (16, 30)


def test_two_windows_keep_each_others_best_times_and_recent_games(tmp_path):
    books = [RecordBook(FileStore(tmp_path / "records.bin")) for _ in range(2)]
    for book, ms in zip(books, (9000, 4000)):
        stats = book.stats(0, 1)
        history = History(stats)
        stats.count(True)
        history.add(ms)
        history.offer(ms, ms < 5000)
        stats.offer(ms, 100)
        book.put(stats_key(0, 1), history.pack())
        book.write()
    history = History(RecordBook(FileStore(tmp_path / "records.bin")).stats(0, 1))
    assert history.best == [(4000, True), (9000, False)] and len(history.recent) == 2


def test_the_chart_is_drawn_as_bars(console):
    console.start()
    console.lose()
    console.boot().start()
    console.win()
    console.boot().choose("High scores", "Beginner")
    _, y = eyes.find_text(console.picture(), "Recent")
    inked = [
        [top for top in range(y - 8, y + 14) if console.picture().getpixel((x, top)) == (0, 0, 0)]
        for x in (212, 218)
    ]
    assert [len(column) for column in inked] == [4, 16] and inked[0][0] == inked[1][-1]
