"""What CircuitPython 9.2 and 10.2 both offer on a Pico, of all that Python offers."""


def _names(text):
    return set(text.split())


BUILTINS = _names("""
    __build_class__ __import__ __name__ __repl_print__ abs all any bin bool bytearray bytes callable
    chr classmethod compile complex delattr dict dir divmod enumerate eval exec filter float
    frozenset getattr globals hasattr hash help hex id input int isinstance issubclass iter len list
    locals map max memoryview min next object oct open ord pow print property range repr reversed
    round set setattr slice sorted staticmethod str sum super tuple type zip Ellipsis
    ArithmeticError AssertionError AttributeError BaseException BrokenPipeError ConnectionError
    EOFError Exception FutureWarning GeneratorExit ImportError IndentationError IndexError KeyError
    KeyboardInterrupt LookupError MemoryError NameError NotImplementedError OSError OverflowError
    RuntimeError StopAsyncIteration StopIteration SyntaxError SystemExit TimeoutError TypeError
    UnicodeError ValueError Warning ZeroDivisionError
""")

MODULES = {
    "__future__": _names("annotations"),
    "array": _names("array"),
    "binascii": _names("a2b_base64 b2a_base64 crc32 hexlify unhexlify"),
    "builtins": BUILTINS,
    "collections": _names("OrderedDict deque namedtuple"),
    "errno": _names("""
        EACCES EAGAIN EEXIST EINVAL EIO EISDIR ENODEV ENOENT ENOMEM ENOSPC EPERM EROFS ETIMEDOUT
        errorcode
    """),
    "gc": _names("collect disable enable isenabled mem_alloc mem_free"),
    "io": _names("BytesIO StringIO open"),
    "json": _names("dump dumps load loads"),
    "math": _names("""
        acos asin atan atan2 ceil copysign cos degrees e exp fabs floor fmod frexp isfinite isinf
        isnan ldexp log modf pi pow radians sin sqrt tan trunc
    """),
    "micropython": _names("const"),
    "os": _names("""
        chdir getcwd getenv listdir mkdir remove rename rmdir sep stat statvfs sync uname unlink
        urandom utime
    """),
    "random": _names("choice getrandbits randint random randrange seed uniform"),
    "re": _names("compile match search sub"),
    "struct": _names("calcsize pack pack_into unpack unpack_from"),
    "sys": _names("""
        argv byteorder exit implementation maxsize modules path platform stderr stdin stdout
        version version_info
    """),
    "time": _names("localtime mktime monotonic monotonic_ns sleep struct_time time"),
    "traceback": _names("format_exception print_exception"),
}

_TEXT = _names("""
    center count endswith find format index isalpha isdigit islower isspace isupper join lower
    lstrip partition replace rfind rindex rpartition rsplit rstrip split splitlines startswith
    strip upper
""")
_BYTES = _TEXT | _names("decode fromhex hex")
_FROZEN = _names("""
    copy difference intersection isdisjoint issubset issuperset symmetric_difference union
""")
_CHANGING = _names("""
    add clear difference_update discard intersection_update pop remove
    symmetric_difference_update update
""")

METHODS = {
    "array": _names("append extend"),
    "bytearray": _BYTES | _names("append extend"),
    "bytes": _BYTES,
    "deque": _names("append appendleft extend pop popleft"),
    "dict": _names("clear copy fromkeys get items keys pop popitem setdefault update values"),
    "float": set(),
    "frozenset": _FROZEN,
    "int": _names("bit_length from_bytes to_bytes"),
    "list": _names("append clear copy count extend index insert pop remove reverse sort"),
    "memoryview": _names("cast hex"),
    "set": _FROZEN | _CHANGING,
    "str": _TEXT | _names("encode"),
    "tuple": _names("count index"),
}
