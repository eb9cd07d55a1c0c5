import circuit

_BUFFER = 256


class Serial:
    connected = True
    write_timeout = None

    def __init__(self, name):
        self._name = name

    @property
    def in_waiting(self):
        return len(circuit.signals.get(self._name, ""))

    def read(self, count):
        if count > self.in_waiting:
            raise AssertionError("this read would block")
        typed = circuit.signals[self._name]
        circuit.signals[self._name] = typed[count:]
        return typed[:count].encode()

    def write(self, data):
        taken = data[:_BUFFER] if self.write_timeout == 0 else data
        circuit.send(self._name, taken)
        return len(taken)

    def reset_input_buffer(self):
        circuit.signals[self._name] = ""


console = Serial("console")
data = None


def enable(*, console=True, data=False):
    globals()["data"] = Serial("data") if data else None
