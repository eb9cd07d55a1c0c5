"""One file a device. Each turns its hardware into actions."""
