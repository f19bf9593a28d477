"""A fresh environment would spend several seconds on compiling the libraries that this one has already compiled."""

import filecmp
import sys
import sysconfig
from pathlib import Path

HEADER_STAMP = slice(8, 12)  # where a .pyc file has its source's modification time (PEP 552)


def copy_bytecode(venv):
    """Gives `venv` the bytecode of each file that is the same as in this environment."""
    ours = Path(sysconfig.get_path("purelib"))
    [theirs] = venv.glob("lib/*/site-packages")
    for source in theirs.rglob("*.py"):
        twin, name = ours / source.relative_to(theirs), f"__pycache__/{source.stem}.{sys.implementation.cache_tag}.pyc"
        if (twin.parent / name).exists() and twin.exists() and filecmp.cmp(source, twin, shallow=False):
            compiled = bytearray((twin.parent / name).read_bytes())
            if compiled[HEADER_STAMP] == _stamp(twin):
                compiled[HEADER_STAMP] = _stamp(source)
                (source.parent / "__pycache__").mkdir(exist_ok=True)
                (source.parent / name).write_bytes(compiled)


def _stamp(source):
    return int(source.stat().st_mtime).to_bytes(4, "little")
