"""A board that is a process: its drive, its power, its signals and its console."""

import json
import os
import select
import subprocess
from pathlib import Path

from vm_picture import Picture

ON_VM = Path(__file__).parent / "on_vm"
PICO = {
    "id": "raspberry_pi_pico",
    "chip": "RP2040",
    "pins": [f"GP{number}" for number in range(29)],
    "screen": None,
    "heap": 163_000,
    "lacks": [],
    "look_us": 100,
}
_PATIENCE_SECONDS = 30


class Machine:
    def __init__(self, interpreter, deployed, folder, model, signals):
        self.drive = folder
        self.model = PICO | model
        self.signals = signals
        self.nvm = b"\xff" * 4096
        self.console = ""
        self.outputs = {}
        self.picture = None
        self.reached = set()
        self.modules_loaded = set()
        self._interpreter = interpreter
        self._process = None
        folder.mkdir()
        for path in deployed.iterdir():
            if path.name != "settings.toml":
                (folder / path.name).symlink_to(path)

    def configure(self, settings):
        lines = (f'MINESWEEPER_{key} = "{value}"\n' for key, value in settings.items())
        (self.drive / "settings.toml").write_text("".join(lines))

    def put(self, name, text):
        """Replace a file at the top of this drive alone."""
        (self.drive / name).unlink()
        (self.drive / name).write_text(text)

    def switch_on(self):
        self.switch_off()
        self.console, self.outputs = "", {}
        self._process = subprocess.Popen(
            [*self._interpreter, ON_VM / "start.py", ON_VM],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            bufsize=0,
        )
        state = {"drive": str(self.drive), "nvm": self.nvm.hex(), "signals": self.signals}
        self._exchange(self.model | state)

    def switch_off(self):
        """With no warning, as a power cut comes."""
        if self._process:
            with self._process as process:
                process.kill()
            self._process = None

    def run(self, ms, changes=()):
        """Each of the `changes` is a time from now, a signal and its new value."""
        self._exchange({"ms": ms, "changes": list(changes)})

    def _exchange(self, order):
        self._process.stdin.write(json.dumps(order).encode() + b"\n")
        text, _, line = self._read_report().decode().partition("\x1e")
        self.console += text
        assert "Traceback" not in text, f"the game crashed:\n{text[-2000:]}"
        report = json.loads(line)
        self.reached.update(report["reached"])
        self.modules_loaded = set(report["loaded"])
        self.picture = report["picture"] and Picture(self.drive / "assets", **report["picture"])
        for name, value in report["outputs"].items():
            if name == "nvm":
                self.nvm = bytes.fromhex(value)
            elif isinstance(value, str):
                self.outputs[name] = self.outputs.get(name, b"") + bytes.fromhex(value)
            else:
                self.outputs[name] = value

    def _read_report(self):
        received, pipe = b"", self._process.stdout
        while not (b"\x1e" in received and received.endswith(b"\n")):
            is_ready = select.select([pipe], [], [], _PATIENCE_SECONDS)[0]
            assert is_ready, f"the game never rests:\n{received.decode()[-2000:]}"
            more = os.read(pipe.fileno(), 1 << 16)
            assert more, f"the VM stopped:\n{received.decode()[-2000:]}"
            received += more
        return received
