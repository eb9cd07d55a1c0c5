"""For laptops and the Raspberry Pi. None of this is ever copied to a board."""
