"""What both commands do around their work."""

import logging
import resource
import sys
from collections.abc import Callable, Sequence

from oracle.errors import OracleError


def run_program(command: Callable[[], object], name: str, packages: Sequence[str]) -> None:
    """The packages' logs go to standard error, and a failure is one line and exit status 1."""
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a core dump would put speech on the disk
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
