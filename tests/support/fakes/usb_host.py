"""A USB host port with a boot mouse on it, and a keyboard that types into standard input."""

import errno
import io
import types
from collections import deque


class USBError(OSError):
    pass


class USBTimeoutError(USBError):
    pass


_CONFIGURATION = bytes(
    (9, 2, 34, 0, 1, 1, 0, 0xA0, 50)
    + (9, 4, 0, 0, 1, 3, 1, 2, 0)  # A boot mouse's interface.
    + (9, 0x21, 0x11, 1, 0, 1, 0x22, 52, 0)
    + (7, 5, 0x81, 3, 4, 0, 10)
)


class Mouse:
    def __init__(self):
        self.reports = deque()
        self.plug()

    def plug(self):
        self.plugged, self._taken, self._configured = True, False, False

    def ctrl_transfer(self, request_type, request, value, index, buffer):
        assert (request_type, request, value >> 8) == (0x80, 6, 2)
        memoryview(buffer).cast("B")[:] = _CONFIGURATION[: len(buffer)]
        return len(buffer)

    def is_kernel_driver_active(self, interface):
        return not self._taken

    def detach_kernel_driver(self, interface):
        self._taken = True

    def set_configuration(self):
        self._configured = True

    def read(self, endpoint, buffer, timeout):
        if not self.plugged:
            raise USBError(errno.ENODEV)
        assert endpoint == 0x81 and self._taken and self._configured and timeout
        if not self.reports:
            raise USBTimeoutError
        buffer[0], buffer[1], buffer[2] = self.reports.popleft()
        return 4


class Keyboard(io.TextIOBase):
    typed = ""

    def read(self, count):
        assert len(self.typed) >= count, "this read would wait"
        text, self.typed = self.typed[:count], self.typed[count:]
        return text


def modules(mouse, keyboard, display):
    """What to put in `sys.modules`. `display` gives the DVI output."""

    class Runtime:
        serial_bytes_available = property(lambda _: len(keyboard.typed))

    Runtime.display = property(lambda _: display())
    core = types.ModuleType("usb.core")
    core.USBError, core.USBTimeoutError = USBError, USBTimeoutError
    core.find = lambda find_all: [mouse] * mouse.plugged
    usb, supervisor = types.ModuleType("usb"), types.ModuleType("supervisor")
    usb.core, supervisor.runtime = core, Runtime()
    return {"usb": usb, "usb.core": core, "supervisor": supervisor}
