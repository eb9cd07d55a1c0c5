"""A mouse on a board's USB host port, which may be unplugged and plugged back."""

from __future__ import annotations

from array import array

import usb.core
from adafruit_usb_host_descriptors import find_boot_mouse_endpoint
from micropython import const

_WAIT_MS = const(10)  # A mouse is asked about this often, so a shorter read could miss them all.


class UsbMouse:
    """Adafruit's mouse library would print as it searches, and wait 20 ms in every read."""

    def __init__(self) -> None:
        self._device: usb.core.Device | None = None
        self._endpoint = 0
        self._turn = -1  # The device that was tried last.
        self._report = array("b", bytes(8))

    def find(self) -> bool:
        """Look for one. False if there is none, or it is not ready yet."""
        devices = list(usb.core.find(find_all=True))  # type: ignore[call-overload]
        for _ in devices:
            # Go on from the last one, which may have passed for a mouse and then failed to answer.
            self._turn = (self._turn + 1) % len(devices)
            device = devices[self._turn]
            try:
                interface, endpoint = find_boot_mouse_endpoint(device)
                if endpoint is not None:
                    if device.is_kernel_driver_active(interface):
                        device.detach_kernel_driver(interface)
                    device.set_configuration()
                    self._device, self._endpoint = device, endpoint
                    return True
            except (usb.core.USBError, IndexError, MemoryError):
                # It is starting or has gone, or its descriptor is cut short or claims to be huge.
                continue
        return False

    def read(self) -> tuple[int, int, int] | None:
        """The buttons' bits and the move right and down, if it has news. OSError if it has gone."""
        assert self._device is not None
        try:
            count = self._device.read(self._endpoint, self._report, timeout=_WAIT_MS)
        except usb.core.USBTimeoutError:
            return None
        return (self._report[0], self._report[1], self._report[2]) if count >= 3 else None
