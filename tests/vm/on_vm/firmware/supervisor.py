import circuit
import clock
import usb_cdc


class _Runtime:
    usb_connected = True

    @property
    def serial_bytes_available(self):
        return usb_cdc.console.in_waiting


runtime = _Runtime()
ticks_ms = clock.look


def reload():
    raise circuit.Reload


def reset_terminal(x_pixels, y_pixels):
    pass
