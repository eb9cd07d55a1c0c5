"""The file for a board's second copy of its records."""

import pytest
from drives import FIRMWARE, deploy, listing, make_drive

from minesweeper.host.deploy.spare import PADDING, RECORDS

PLAYED = b"best times".ljust(12288, b"\xff")


@pytest.fixture
def drive(tmp_path):
    deploy(make_drive(tmp_path, FIRMWARE), "terminal", trim=True)
    return tmp_path


def test_a_drive_gets_the_padding_and_a_blank_file(drive):
    files = listing(drive)
    assert [name for name in sorted(files) if "/spare/" in name] == [PADDING, RECORDS]
    assert len(files[PADDING]) == 4096 and files[RECORDS] == bytes(12288)


@pytest.mark.parametrize("options", [{}, {"source": True}])
def test_no_deploy_touches_a_copy_of_the_records(drive, capsys, options):
    make_drive(drive, {RECORDS: PLAYED})
    before = (drive / RECORDS).stat()
    deploy(drive, **options)
    assert (drive / RECORDS).stat().st_mtime_ns == before.st_mtime_ns
    assert (drive / RECORDS).read_bytes() == PLAYED and "records" not in capsys.readouterr().out


@pytest.mark.parametrize("damage", [lambda path: path.unlink(), lambda path: path.write_text("x")])
def test_the_folder_is_laid_afresh_if_the_file_is_missing_or_cut(drive, capsys, damage):
    whole = listing(drive)
    damage(drive / RECORDS)
    deploy(drive, "terminal", dry_run=True, trim=True)
    said = capsys.readouterr().out.replace("minesweeper: ", "")
    assert f"remove {PADDING}\n" in said and f"write {PADDING}\nwould write {RECORDS}\n" in said
    deploy(drive, "terminal", trim=True)
    assert listing(drive) == whole


def test_a_makers_file_in_the_folder_is_kept_when_it_is_laid_afresh(drive):
    make_drive(drive, {RECORDS: b"", "minesweeper/spare/copy/notes.txt": b"mine"})
    deploy(drive, "terminal", trim=True)
    assert listing(drive)["minesweeper/spare_before_minesweeper/copy/notes.txt"] == b"mine"
    assert [path.name for path in (drive / RECORDS).parent.iterdir()] == ["records.bin"]
