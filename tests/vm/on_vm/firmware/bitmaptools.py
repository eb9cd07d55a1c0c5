from circuit import within


def fill_region(dest_bitmap, x1, y1, x2, y2, value):
    within("x1", x1, 0, dest_bitmap.width)
    within("y1", y1, 0, dest_bitmap.height)
    within("x2", x2, x1, dest_bitmap.width)
    within("y2", y2, y1, dest_bitmap.height)
    dest_bitmap.fill(value)


def readinto(
    bitmap,
    file,
    bits_per_pixel,
    element_size=1,
    reverse_pixels_in_element=False,
    swap_bytes_in_element=False,
    reverse_rows=False,
):
    elements = -(-bitmap.width * bits_per_pixel // (8 * element_size))
    size = elements * element_size * bitmap.height
    if len(file.read(size)) < size:
        raise EOFError
    bitmap._origin = "file"


def blit(dest_bitmap, source_bitmap, x, y, *, x1=0, y1=0, x2=0, y2=0, skip_source_index=None):
    within("x", x, 0, dest_bitmap.width)
    within("y", y, 0, dest_bitmap.height)
    within("x2", x2, x1, source_bitmap.width)
    within("y2", y2, y1, source_bitmap.height)
    dest_bitmap._origin = source_bitmap._origin
