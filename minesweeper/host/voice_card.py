"""`minesweeper voice`: speaks the prompter's phrases into numbered MP3 files."""

from __future__ import annotations

import shutil
import subprocess
import tempfile
from pathlib import Path

from minesweeper.host.files import read_limited, unused_name
from minesweeper.host.text import text_of
from minesweeper.report import SetupError, say
from minesweeper.views.voice import PHRASES

MAX_PHRASE_FILE = 16_384
_FEWEST_PHRASES = 14  # As in a file for release 1.0.0. Later ones keep their usual words.
# Each reads its text from standard input, so no phrase is ever taken for an option.
_SYNTHESISERS = {
    "espeak-ng": ["--stdin", "-w", "{wav}"],
    "espeak": ["--stdin", "-w", "{wav}"],
    "say": ["-f", "-", "--data-format=LEI16@22050", "-o", "{wav}"],
}
_ENCODERS = {
    "lame": ["--quiet", "--resample", "44.1", "-b", "64", "{wav}", "{mp3}"],
    "ffmpeg": ["-loglevel", "error", "-y", "-i", "{wav}", "-ar", "44100", "-b:a", "64k", "{mp3}"],
}


def _find(programs: dict[str, list[str]], job: str) -> list[str]:
    for name, options in programs.items():
        if path := shutil.which(name):
            return [path, *options]
    raise SetupError(f"no {job} was found; install {' or '.join(list(programs)[:2])}")


def _phrases(path: Path | None) -> list[str]:
    if path is None:
        return [words for _, words in PHRASES]
    text = text_of(read_limited(path, MAX_PHRASE_FILE, "a phrase list"))
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if not _FEWEST_PHRASES <= len(lines) <= len(PHRASES):
        cues = ", ".join(cue for cue, _ in PHRASES)
        raise SetupError(f"{path} has {len(lines)} phrases; it needs {len(PHRASES)}: {cues}")
    return lines + [words for _, words in PHRASES[len(lines) :]]


def _speak(words: str, commands: list[list[str]]) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        paths = {"{wav}": f"{folder}/phrase.wav", "{mp3}": f"{folder}/phrase.mp3"}
        for command in commands:
            filled = [paths.get(word, word) for word in command]
            done = subprocess.run(filled, input=words.encode(), capture_output=True, check=False)
            if done.returncode:
                raise SetupError(f"{command[0]} failed: {done.stderr.decode(errors='replace')}")
        return Path(paths["{mp3}"]).read_bytes()


def write_card(card: Path, phrase_file: Path | None) -> None:
    """Write MP3/0001.mp3 and so on. Other files with those names are kept under new ones."""
    commands = [_find(_SYNTHESISERS, "speech synthesiser"), _find(_ENCODERS, "MP3 encoder")]
    tracks = [_speak(words, commands) for words in _phrases(phrase_file)]
    folder = card / "MP3"
    folder.mkdir(parents=True, exist_ok=True)
    for number, data in enumerate(tracks, 1):
        path = folder / f"{number:04d}.mp3"
        if path.exists() and path.read_bytes() != data:
            # The player goes by a name's first four digits, so the old file must lose them.
            kept = unused_name(folder / f"old-{path.name}")
            path.rename(kept)
            say(f"kept the earlier {path.name} as {kept.name}")
        path.write_bytes(data)
    say(f"wrote {len(tracks)} phrases to {folder}")
