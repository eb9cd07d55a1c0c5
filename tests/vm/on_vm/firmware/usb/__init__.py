from usb import core  # noqa: F401
