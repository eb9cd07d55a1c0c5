class _Drive:
    readonly = True


def getmount(mount_path):
    return _Drive()


def remount(mount_path, readonly=False):
    raise RuntimeError("Cannot remount path when visible via USB.")
