"""What the commands that break things have in common: their limits, their cleaning up and their report."""

import argparse
import json
import os
import signal
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from .servers import MissingProgramError


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--database", choices=["postgresql", "sqlite"], default="postgresql")
    parser.add_argument("--max-seconds", type=positive, default=1200, help="give up after this long")
    parser.add_argument("--keep", type=Path, metavar="NEW_FOLDER", help="leave the project and the workers' logs there")


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def main(options: argparse.Namespace, run: Callable[[argparse.Namespace, Path, ExitStack], dict[str, Any]]) -> None:
    """`run` gets a folder for its project, and returns a report with `passed`."""
    started = time.monotonic()
    # Nothing here may reach the model, the database or the broker that this shell is set up for.
    for name in [name for name in os.environ if name.startswith(("RUNWARD_", "OPENAI_", "CELERY_"))]:
        del os.environ[name]
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("Stopped."))
    signal.signal(signal.SIGALRM, lambda *_: sys.exit(f"Not finished after {options.max_seconds} seconds."))
    signal.alarm(options.max_seconds)
    try:
        with ExitStack() as stack:
            root = options.keep or Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="runward-chaos-")))
            report = run(options, root.resolve(), stack)
    except (MissingProgramError, FileExistsError) as error:
        sys.exit(str(error))
    print(json.dumps(report | {"seconds": round(time.monotonic() - started)}, indent=2))
    sys.exit(0 if report["passed"] else 1)
