"""Powers the board up: `micropython start.py FOLDER`, where FOLDER is this one.

All in this folder runs on the VM, and on CPython too, so that the two can be compared.
"""

import sys

sys.path[:] = [sys.argv[1], sys.argv[1] + "/firmware"] + sys.path

import circuit  # noqa: E402
import imports  # noqa: E402
import link  # noqa: E402


def run_file(path):
    with open(path) as file:
        exec(file.read(), {"__name__": "__main__"})


def start_as_a_board_does(drive):
    import vfs

    vfs.umount("/")
    vfs.mount(vfs.VfsPosix(drive), "/")
    sys.path[:] = ["/", "/lib"]
    imports.take_over(strict=True)
    firmware = set(sys.modules)
    run_file("/boot.py")
    for name in set(sys.modules) - firmware:
        del sys.modules[name]
    run_file("/code.py")


def start_on_cpython(drive):
    sys.path.extend([drive, drive + "/lib"])
    imports.take_over(strict=False)
    from minesweeper.main import run

    run(drive)


start = start_on_cpython if sys.implementation.name == "cpython" else start_as_a_board_does
try:
    start(circuit.model["drive"])
except circuit.Reload:
    circuit.outputs["reloading"] = True
while True:
    link.sleep(1)
