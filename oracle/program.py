"""What both commands do around their work."""

import ctypes
import logging
import platform
import resource
import sys
from collections.abc import Callable, Sequence

from oracle.errors import OracleError

_M_ARENA_MAX = -8  # from glibc's malloc.h


def share_one_heap() -> None:
    """Otherwise glibc gives each thread a heap, and what one has freed is of no use to the rest."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def run_program(command: Callable[[], object], name: str, packages: Sequence[str]) -> None:
    """The packages' logs go to standard error, and a failure is one line and exit status 1."""
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a core dump would put speech on the disk
    share_one_heap()
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter(f"{name}: %(message)s"))
    for package in packages:
        log = logging.getLogger(package)
        log.addHandler(handler)
        log.setLevel(logging.INFO)
        log.propagate = False
    try:
        command()
    except (OracleError, OSError) as error:
        logging.getLogger(packages[0]).error("%s", " ".join(str(error).split()))
        sys.exit(1)
