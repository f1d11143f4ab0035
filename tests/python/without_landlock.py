"""Runs a program as if on a kernel that has no Landlock."""

import ctypes
import errno
import os
import struct
import sys

CREATE_RULESET, NO_NEW_PRIVS, SET_SECCOMP, FILTER = 444, 38, 22, 2
STEPS = [
    (0x20, 0, 0, 0),  # Load the system call's number.
    (0x15, 0, 1, CREATE_RULESET),  # If it is this one,
    (0x06, 0, 0, 0x50000 | errno.ENOSYS),  # there is no such call.
    (0x06, 0, 0, 0x7FFF0000),  # Allow any other.
]

steps = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *s) for s in STEPS))
program = struct.pack("HP", len(STEPS), ctypes.addressof(steps))
libc = ctypes.CDLL(None)
assert libc.prctl(NO_NEW_PRIVS, *map(ctypes.c_ulong, [1, 0, 0, 0])) == 0
assert libc.prctl(SET_SECCOMP, ctypes.c_ulong(FILTER), program) == 0
os.execv(sys.argv[1], sys.argv[1:])
