"""Starts `perfect-play class` on loopback, in the current folder."""

import socket
import subprocess
from contextlib import contextmanager


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def started(command, **options):
    process = subprocess.Popen(command, text=True, **options)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


@contextmanager
def teaching(program, port, *flags):
    """The process, whose `address` is the one that it printed."""
    command = [program, "class", "--listen", f"127.0.0.1:{port}", *flags]
    with started(command, stdout=subprocess.PIPE) as process:
        lines = (line for line in process.stdout if "http://" in line)
        process.address = next(lines).split()[-1]
        yield process
