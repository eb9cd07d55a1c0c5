"""The .po files against the source, and the reader of such files."""

import ast
import re

import eyes
import pytest

from minesweeper.host import languages
from minesweeper.host.deploy import contents
from minesweeper.host.languages.catalog import Catalog, blanks, entries
from minesweeper.report import SetupError, printable

MARKS = ("_", "N_", "ngettext")
TREES = {
    name: ast.parse(source)
    for name, source in contents.package().items()
    if b"from minesweeper.language import" in source
}
TRANSLATED = [code for code in languages.codes() if code != "en"]
HEADER = 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=(n > 1);\\n"\n\n'


def calls(tree, names=MARKS):
    found = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    return [call for call in found if isinstance(call.func, ast.Name) and call.func.id in names]


def marked():
    """Each marked text's English forms."""
    found = set()
    for call in (call for tree in TREES.values() for call in calls(tree)):
        if isinstance(call.args[0], ast.Constant):
            found.add(tuple(argument.value for argument in call.args[:2]))
    return found


def test_the_template_has_just_the_marked_texts():
    listed = {tuple(english) for _, english, _ in entries(languages.FOLDER / "minesweeper.pot")}
    assert listed - {("",)} == marked(), "run make languages"


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_text_is_translated_with_its_blanks(code):
    forms = languages.catalog_of(code).forms
    assert sorted(english[0] for english in marked() if english[0] not in forms) == []
    assert [each for each in marked() if blanks(*each) != blanks(*forms[each[0]])] == []
    assert forms["en"] == [code]


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_letter_can_be_shown(code):
    forms = languages.catalog_of(code).forms
    texts = [text.replace("\n", " ") for each in forms.values() for text in each]
    assert [text for text in texts if printable(text) != text] == []
    if code in ("de", "es", "fr"):  # Another script is spelt in ASCII.
        letters = set("".join(texts)) - set(" \xa0_,.")
        assert [each for each in letters if not eyes.has_letter(each)] == []


def test_blanks_are_numbered():
    assert [each for each in marked() if not all(map(str.isdigit, blanks(*each)))] == []


@pytest.mark.parametrize("name", TREES)
def test_text_is_looked_up_only_as_it_is_shown(name):
    tree, pending, at_import = TREES[name], [TREES[name]], []
    for node in pending:
        if isinstance(node, (ast.FunctionDef, ast.Lambda)):
            pending += node.args.defaults
        else:
            at_import.append(node)
            pending += ast.iter_child_nodes(node)
    assert [call.lineno for call in calls(tree, ("_", "ngettext")) if call in at_import] == []
    strings = [node for node in ast.walk(tree) if isinstance(node, ast.JoinedStr)]
    assert [call.lineno for string in strings for call in calls(string)] == []
    for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
        if calls(function, ("_",)):
            names = [node for node in ast.walk(function) if isinstance(node, ast.Name)]
            assert not [n.lineno for n in names if n.id == "_" and isinstance(n.ctx, ast.Store)]


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "xx.po").write_bytes((HEADER + text).encode(encoding))
    return Catalog(tmp_path / "xx.po")


@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n")])
def test_a_file_is_read_as_editors_save_it(tmp_path, encoding, line_end):
    text = r"""
        #: minesweeper/x.py
        msgid ""
        "Say "
        "\"{0}\""
        msgstr "Dis "
        "« {0} »\n"

        #, fuzzy, python-brace-format
        #| msgid "Older"
        msgid "Unsure"
        msgstr "Pas sûr"

        msgid "Empty"
        msgstr ""

        #, fuzzy
        #~ msgid "Gone"
        #~ msgstr "Parti"

        msgid "{0} egg"
        msgid_plural "{0} eggs"
        msgstr[0] "{0} œuf"
        msgstr[1] "{0} œufs"
    """
    catalog = read(tmp_path, text.replace("\n", line_end), encoding)
    english = ('Say "{0}"', "Unsure", "Empty", "Gone")
    assert [*map(catalog.gettext, english)] == ["Dis « {0} »\n", *english[1:]]
    eggs = [catalog.ngettext("{0} egg", "{0} eggs", count) for count in range(3)]
    assert eggs == ["{0} œuf", "{0} œuf", "{0} œufs"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('msgid "a"\nmsgstr "b', "line 5 cannot be read"),
        ('msgid "a {0}"\nmsgstr "b {1}"', "line 4: the English has no {1}"),
        ('msgid "a {0}"\nmsgstr "b {0"', "line 4: expected '}'"),
        ('msgid "a"\nmsgid_plural "as"\nmsgstr[0] "b"', "line 4: a plural form is missing"),
        ('msgid "a"\nmsgstr "é"', "not in UTF-8"),
    ],
)
def test_a_slip_in_a_file_is_named(tmp_path, text, words):
    with pytest.raises(SetupError, match=re.escape(words)):
        read(tmp_path, text, "latin-1")
