"""The line to the test. When the game sleeps and its time is up, it reports and takes orders.

An order is a line of JSON: changes to make to the signals, each after so many milliseconds, and
how long to run. A report is a line of JSON after a record separator, amid the console's text.
"""

import json
import sys

import circuit
import clock

_SHORTEST_NAP_US = 5000  # Longer than the loop asks for, as idle passes are most of the work.

reached = set()  # The modules imported since the last report.
_due_us = 0


def sleep(seconds):
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    clock.advance(max(_SHORTEST_NAP_US, round(seconds * 1_000_000)))
    while clock.now_us >= _due_us:
        _report()
        _obey(sys.stdin.readline())


def _report():
    report = {"outputs": circuit.outputs, "reached": list(reached), "loaded": list(sys.modules)}
    report["picture"] = circuit.screens[0].describe() if circuit.screens else None
    print("\x1e" + json.dumps(report))
    reached.clear()
    circuit.outputs.clear()


def _obey(line):
    global _due_us
    if not line:
        sys.exit()
    order = json.loads(line)
    for ms, name, value in order["changes"]:
        clock.change_at(clock.now_us + ms * 1000, name, value)
    _due_us = clock.now_us + order["ms"] * 1000
    clock.advance(0)
