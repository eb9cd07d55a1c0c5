"""Which language a deploy compiles in, and what is left of the look-ups."""

import zipfile

import pytest
from drives import FIRMWARE, listing, make_drive

from minesweeper.host import languages
from minesweeper.host.cli import main
from minesweeper.host.deploy import contents, translating
from minesweeper.host.languages.catalog import Catalog
from minesweeper.rig.assembly import connect_drive

WORDS = "minesweeper/coach/words.mpy"
MINE = {"en": "That is a mine!", "de": "Das ist eine Mine!", "es": "¡Eso es una mina!"}
RULES = {"fr": "n > 1", "pl": "n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2"}
PLURALS = """msgid ""
msgstr "Plural-Forms: nplurals=3; plural={};\\n"

msgid "mine"
msgid_plural "mines"
msgstr[0] "mina"
msgstr[1] "miny"
msgstr[2] "min"
"""

pytestmark = pytest.mark.usefixtures("a_fresh_user")


@pytest.fixture
def drive(tmp_path, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    return make_drive(tmp_path / "CIRCUITPY", FIRMWARE)


def deployed(drive, *options):
    assert main(["deploy", str(drive), *options]) == 0
    return spoken((drive / WORDS).read_bytes())


def spoken(module):
    (code,) = (code for code in MINE if MINE[code].encode() in module)
    return code


def test_the_flag_wins_then_the_drive_then_the_environment_then_the_last_deploy(
    drive, monkeypatch, capsys
):
    monkeypatch.setenv("LANGUAGE", "de")  # A computer's locale says nothing of a board's.
    assert deployed(drive) == "en"
    english = listing(drive)
    assert deployed(drive, "--language", "DE") == "de"
    assert deployed(drive) == "de" and "is up to date" in capsys.readouterr().out
    monkeypatch.setenv("MINESWEEPER_LANGUAGE", "en")
    assert deployed(drive) == "en" and listing(drive) == english
    (drive / "settings.toml").write_text('MINESWEEPER_LANGUAGE = "es_MX"\n')
    assert deployed(drive) == "es"
    assert deployed(drive, "--language", "de") == "de"
    assert "the next deploy goes back to es" in capsys.readouterr().out


def test_a_zip_has_its_language_and_a_deploy_over_it_keeps_that(drive, tmp_path):
    assert main(["deploy", "--zip", str(tmp_path / "de.zip"), "--language", "de"]) == 0
    with zipfile.ZipFile(tmp_path / "de.zip") as archive:
        assert spoken(archive.read(WORDS)) == "de"
        archive.extractall(drive)
    assert deployed(drive) == "de"


def test_an_edit_stays_when_the_language_changes(drive, capsys):
    deployed(drive, "--language", "de")
    edit = drive / "minesweeper/coach/words.py"
    edit.write_bytes(contents.sources()["minesweeper/coach/words.py"] + b"# Mine.\n")
    deployed(drive, "--language", "es")
    assert edit.exists() and (drive / "minesweeper/language.mpy").exists()


def test_source_is_english_and_deploy_says_so(drive, capsys):
    assert main(["deploy", str(drive), "--source", "--language", "de"]) == 0
    assert "source is always in English" in capsys.readouterr().out
    assert spoken((drive / "minesweeper/coach/words.py").read_bytes()) == "en"


def test_an_unknown_language_changes_nothing(drive, capsys):
    assert main(["deploy", str(drive), "--language", "klingon"]) == 1
    assert "--language cannot be 'klingon'; use de or en or es or fr" in capsys.readouterr().err
    assert listing(drive) == FIRMWARE


def test_no_compiled_module_looks_text_up():
    for name, module in contents.game(True, language="de").items():
        if name.endswith(".mpy") and name != "minesweeper/language.mpy":
            assert b"minesweeper.language" not in module and b"ngettext" not in module, name


@pytest.mark.parametrize("code", ["en", "fr", "pl"])
def test_compiled_plurals_are_gettexts(code, tmp_path, monkeypatch):
    (tmp_path / "xx.po").write_text(PLURALS.format(RULES.get(code)))
    catalog = Catalog(None if code == "en" else tmp_path / "xx.po")
    monkeypatch.setattr(translating, "catalog_of", lambda code: catalog)
    source = b"""from minesweeper.language import ngettext
def say(n):
    return "\xc3\xa9" + ngettext(
        "mine", "mines",  # A comment.
        n or 0,
    ).upper()
"""
    module = {}
    exec(translating.translated.__wrapped__(source, code), module)
    for count in range(1200):
        assert module["say"](count) == "é" + catalog.ngettext("mine", "mines", count).upper()
    assert module["say"](22) == {"en": "éMINES", "fr": "éMINY", "pl": "éMINY"}[code]


@pytest.mark.parametrize(("compiled", "is_told"), [("en", True), ("de", False)])
def test_a_board_says_when_its_setting_needs_a_deploy(build, compiled, is_told):
    console = build(LANGUAGE="de")
    languages.speak(compiled)
    console.release()
    with console.powered():
        connect_drive(str(console.folder), [], None, None, (), ())
    told = ["MINESWEEPER_LANGUAGE is de, but this copy is in en; deploy again"]
    assert console.lines == told * is_told
