"""Power cuts and other programs' data, on the real flash code and the real file system."""

from pico import REVEAL, files_in
from players import Player
from record_books import full_records, nearly_full_log

from minesweeper.records import LAST_LEVEL
from minesweeper.records.scan import Scan

RECORDS = full_records() | {LAST_LEVEL: b"\0"}
COPY = "minesweeper/spare/copy/records.bin"


def with_nvm(content):
    class Owner(Player):
        keeps_drive = True

        def __init__(self, kit, folder):
            super().__init__(kit, folder)
            self.nvm, self.image = folder / "nvm.bin", folder / "drive.img"
            self.nvm.write_bytes(content.ljust(4096, b"\xff"))

        def stored(self):
            self.unplug()
            return Scan(self.nvm.read_bytes()).items

    return Owner


def test_a_cut_in_an_erase_loses_nothing_that_was_there_at_power_on(plug_in):
    player = plug_in(with_nvm(nearly_full_log(RECORDS, 100)))
    player.pico.run(f"down {REVEAL}", "wait 30", f"up {REVEAL}", "erase", "wait 20")
    assert player.stored() == {}
    assert player.boot().shows("spare")
    player.press("reveal")
    assert player.is_selected("Beginner") and player.stored() == RECORDS


def test_a_cut_as_the_copy_is_written_harms_no_other_file_and_no_record(plug_in):
    player = plug_in(with_nvm(b""))
    player.unplug()
    files = [path.relative_to(player.drive).as_posix() for path in player.drive.rglob("*.*")]
    blank = player.image.read_bytes()
    before = files_in(player.image, *files)
    player.nvm.write_bytes(nearly_full_log(RECORDS, 1000))
    player.power_up()
    erases = player.pico.run("until bytes free")["flash_erases"]
    assert 2 <= erases <= 4 and len(before) > 100 and before[COPY] and before["boot.py"]
    player.power_up()
    assert player.pico.run("until bytes free")["flash_erases"] == 0
    for erase in range(1, erases + 1):
        player.unplug()
        player.image.write_bytes(blank)
        player.power_up()
        player.pico.run(*["erase"] * erase, "wait 20")
        assert player.stored() == RECORDS
        after = files_in(player.image, *files)
        assert all(after[name] == before[name] for name in files if "/spare/" not in name)
    assert player.boot().is_selected("Beginner") and "spare copy" in player.lines[0]


def test_other_data_outlasts_an_erase(plug_in):
    log = nearly_full_log(RECORDS, 100)
    player = plug_in(with_nvm(b"mine" + log[:-4]))
    assert player.pico.press(REVEAL, then="rest")["flash_erases"] == 1
    assert player.stored() == RECORDS and player.nvm.read_bytes()[:4] == b"mine"


def test_the_game_asks_before_it_erases_data_that_leaves_it_no_room(plug_in):
    player = plug_in(with_nvm(b"mine" * 1000))
    assert player.shows("Erase other data?") and player.is_selected("Keep it")
    player.choose("Erase it", "Beginner")
    assert player.stored() == {LAST_LEVEL: b"\0"} and b"mine" not in player.nvm.read_bytes()


def test_a_second_pause_appends_only_what_changed_and_survives_a_cut(plug_in):
    player = plug_in(with_nvm(b""))
    player.start("Expert")
    player.press("reset", "flag")
    player.flag(*player.covered(mine=True)[0])
    player.press("reset")
    player.unplug()
    assert len(player.nvm.read_bytes().rstrip(b"\xff")) < 300  # Two whole saves would be 422.
    player.boot().choose("Continue")
    assert player.tiles() == player.true_tiles()
