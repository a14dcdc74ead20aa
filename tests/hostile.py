"""Inputs that go past a limit, most of them without end, and a way to feed them to the program."""

import contextlib
import gzip
import itertools
import resource
import struct
import subprocess
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

MEMORY_CAP = 256 << 20
HEADER = b"id,delta,stop_0\n"
WORKSPACE = b"retrolife workspace 1\ndelta 1\nsize 1x1\ntarget\nO\n"


@dataclass
class Hostile:
    chunks: Callable[[], Iterable[bytes]]
    message: str
    command: tuple[str, ...] = ("solve", "-")


def endless(head: bytes, unit: bytes) -> Callable[[], Iterable[bytes]]:
    return lambda: itertools.chain([head], itertools.repeat(unit * (1 + (1 << 16) // len(unit))))


def zip_header(name: bytes, deflated: bool) -> bytes:
    flags, method = (8, 8) if deflated else (0, 0)
    return struct.pack("<4s5H3I2H", b"PK\3\4", 20, flags, method, 0, 0, 0, 0, 0, len(name), 0) + name


def endless_zip(name: bytes, head: bytes, unit: bytes) -> Callable[[], Iterable[bytes]]:
    def deflate(text: bytes) -> bytes:
        packer = zlib.compressobj(wbits=-15)
        return packer.compress(text) + packer.flush(zlib.Z_FULL_FLUSH)

    return lambda: endless(zip_header(name, True) + deflate(head), deflate(unit * (1 << 20)))()


def billion_columns() -> Iterator[bytes]:
    yield b"id,delta"
    for first in range(0, 10 ** 9, 1000):
        yield b"".join(b",stop_%d" % i for i in range(first, first + 1000))


CASES = {
    "a billion columns": Hostile(billion_columns, "limit of 2100000 columns"),
    "a huge run count": Hostile(lambda: [b"x = 3, y = 3\n99999999999o!"], "limit of 1024"),
    "a huge header": Hostile(lambda: [b"x = 99999999999, y = 3\no!"], "limit of 1024x1024"),
    "an endless field": Hostile(endless(HEADER, b"1"), "limit of 4096 bytes"),
    "an endless quoted field": Hostile(endless(HEADER + b'"', b"1\n"), "limit of 4096 bytes"),
    "endless spaces": Hostile(endless(HEADER, b" "), "limit of 16 MB"),
    "endless empty lines": Hostile(endless(HEADER, b"\n"), "limit of 16 MB"),
    "endless empty rows": Hostile(endless(HEADER, b"," * 999 + b"\n"), "limit of 16 MB"),
    "an endless pattern": Hostile(endless(b"", b"#C\n"), "limit of 64 MB"),
    "an endless workspace": Hostile(endless(WORKSPACE, b"dead all 0 0\n"), "limit of 64 MB"),
    "an endless lesson": Hostile(endless(b"", b"#\n"), "limit of 64 MB", ("learn", "-")),
    "an endless zip": Hostile(endless_zip(b"test.csv", HEADER, b"\n"), "limit of 16 MB"),
    "a zip's endless other member": Hostile(endless_zip(b"other", b"", b"\0"), "limit of 512 MB"),
    "a zip of endless members": Hostile(endless(b"", zip_header(b"a", False)), "limit of 10000"),
    "an endless gzip": Hostile(endless(b"", gzip.compress(b"#C\n" * 99999)), "limit of 64 MB"),
    "an endless picture": Hostile(endless(b"P4 9 9\n", b"\0"), "limit of 64 MB"),
    "a vast picture": Hostile(lambda: [b"P4 90000 90000\n"], "90000x90000, past the limit"),
    "a vast macrocell": Hostile(lambda: [b"[M2]\n*$\n", *(b"%d %d 0 0 %d\n" % (i + 3, i, i)
                                                          for i in range(1, 55))], "limit of 1024x1024"),
    "a long list": Hostile(lambda: [b"xs4_33\n" * 100001], "limit of 100000"),
    "a list of large boxes": Hostile(lambda: [b"x = 1024, y = 1024\n!\n" * 999], "250 million cells"),
    "many long runs": Hostile(lambda: [b"99999999o$" * 99999, b"!"], "99999999x99999, larger than"),
    "a binary file": Hostile(lambda: [bytes(range(256)) * 999], "not plain text"),
    "/dev/zero": Hostile(list, "not plain text", ("solve", "/dev/zero")),
}


def cap_memory() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))


def run_hostile(program: str, case: Hostile, capped: bool = True) -> tuple[int, str]:
    """The exit status, and what went to standard error."""
    with subprocess.Popen([program, *case.command], stdin=subprocess.PIPE, stderr=subprocess.PIPE, bufsize=0,
                          preexec_fn=cap_memory if capped else None) as process:
        assert process.stdin
        with contextlib.suppress(BrokenPipeError):
            process.stdin.writelines(case.chunks())
        message = process.communicate()[1].decode()
    return process.returncode, message
