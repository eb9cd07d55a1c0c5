"""Records in a file, on a computer."""

from unittest import mock

import pytest
from record_books import finish, newer_frame

from minesweeper.host import files
from minesweeper.host.desktop import file_store
from minesweeper.host.desktop.file_store import FileStore
from minesweeper.records import SAVED_GAME, SAVES
from minesweeper.records.book import RecordBook


class TestFile:
    @pytest.fixture
    def path(self, tmp_path):
        path = tmp_path / "data" / "records.bin"
        book = RecordBook(FileStore(path))
        for level in (0, 1):
            finish(book, level, 5000)
        book.write()
        return path

    def test_two_games_at_once_both_count(self, path):
        one, other = RecordBook(FileStore(path)), RecordBook(FileStore(path))
        for book, ms in ((one, 3000), (other, 4000), (one, 0), (other, 4500)):
            finish(book, 0, ms)
            book.write()
        stats = RecordBook(FileStore(path)).stats(0, True)
        assert (stats.played, stats.won, stats.best_ms, stats.best_streak) == (5, 4, 3000, 3)

    def test_one_game_does_not_delete_the_others_save(self, path):
        one, other = RecordBook(FileStore(path)), RecordBook(FileStore(path))
        for book, save in ((one, b"first"), (other, b"second"), (one, b"")):
            book.put(SAVED_GAME, save)
            book.write()
            kept = {RecordBook(FileStore(path)).get(slot) for slot in SAVES}
            assert save != b"second" or kept == {b"first", b"second", b""}
        assert kept == {b"second", b""}

    @pytest.mark.parametrize("number", [28, 30])
    def test_a_full_or_read_only_disk_loses_nothing(self, path, number):
        def fail_halfway(draft, data):
            draft.write_bytes(data[:9])
            raise OSError(number, "refused")

        before, book = path.read_bytes(), RecordBook(FileStore(path))
        finish(book, 0, 1000)
        with mock.patch.object(files, "write_through", fail_halfway), pytest.raises(OSError):
            book.write()
        assert path.read_bytes() == before and not list(path.parent.glob("*-new"))
        book.write()
        assert RecordBook(FileStore(path)).stats(0, True).best_ms == 1000

    @pytest.mark.parametrize("oversize", [False, True])
    def test_a_damaged_file_is_set_aside_and_what_is_intact_is_used(self, path, capsys, oversize):
        damaged = path.read_bytes()[:-3] + bytes(file_store.MAX_BYTES * oversize)
        path.write_bytes(damaged)
        book = RecordBook(FileStore(path))
        (aside,) = path.parent.glob("*.damaged-*")
        assert aside.read_bytes() == damaged and aside.name in capsys.readouterr().out
        assert book.stats(0, True).won == (not oversize)

    def test_a_newer_file_is_not_overwritten(self, path):
        book = RecordBook(FileStore(path))
        path.write_bytes(newer_frame())
        finish(book)
        with pytest.raises(OSError, match="newer"):
            book.write()
        assert path.read_bytes() == newer_frame() and RecordBook(FileStore(path)).locked
