import circuit
import displayio
from layer import Layer


class BusDisplay:
    def __init__(
        self, bus, init_sequence, *, width, height, rotation=0, backlight_pin=None, **chip
    ):
        if circuit.screens:
            raise RuntimeError("Too many displays")
        if rotation % 90:
            raise ValueError("Display rotation must be in 90 degree increments")
        circuit.screens.append(self)
        self.bus = bus
        self.width, self.height, self.rotation = width, height, rotation
        self.auto_refresh = chip.get("auto_refresh", True)
        self._dims = backlight_pin is not None or "brightness_command" in chip
        self._brightness = 1.0
        self._root = self._painted = None

    @property
    def root_group(self):
        return self._root

    @root_group.setter
    def root_group(self, group):
        if group is self._root:
            return
        if group is not None:
            if not isinstance(group, displayio.Group):
                raise TypeError("root_group must be of type Group")
            group._enter()
        if self._root is not None:
            self._root._leave()
        self._root = group

    @property
    def brightness(self):
        return self._brightness

    @brightness.setter
    def brightness(self, level):
        if not 0 <= level <= 1:
            raise ValueError("brightness must be 0.0-1.0")
        if not self._dims:
            raise RuntimeError("Brightness not adjustable")
        self._brightness = level

    def refresh(self):
        if circuit.signals.get("heap is full"):
            raise MemoryError("memory allocation failed")
        self._painted, Layer.unpainted = self._root, False
        return True

    def describe(self):
        """For the test: the layers in view, the lowest first."""
        layers = []
        if self._painted is not None:
            self._painted._describe(layers, 0, 0, 1)
        is_stale = Layer.unpainted and self._root is not None
        return {"light": self._brightness, "layers": layers, "is_stale": is_stale}
