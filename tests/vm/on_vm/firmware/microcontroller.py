import circuit


class Pin:
    def __init__(self, name):
        self.name = name


class _Pins:
    pass


class _Nvm:
    def __init__(self, data):
        self._data = bytearray(data)

    def __len__(self):
        return len(self._data)

    def __getitem__(self, place):
        return self._data[place]

    def __setitem__(self, place, value):
        if isinstance(place, slice) and len(value) != len(self._data[place]):
            raise ValueError("Slice and value different lengths.")
        self._data[place] = value
        circuit.outputs["nvm"] = bytes(self._data).hex()


pin = _Pins()
nvm = _Nvm(bytes.fromhex(circuit.model["nvm"]))
