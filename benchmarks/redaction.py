"""The lines of real source code that the default redaction changes. Usage: python benchmarks/redaction.py [FOLDER]

The default folder is Python's standard library. Tests are left out, since they hold keys and passwords on purpose.
"""

import sys
import sysconfig
from difflib import ndiff
from pathlib import Path

from runward_policies.output.masks import mask
from runward_policies.output.rules import OutputRules

LEFT_OUT = {"test", "tests", "idle_test", "site-packages", "dist-packages"}


def main(folder: Path) -> None:
    total = changed = 0
    for path in sorted(folder.rglob("*.py")):
        if LEFT_OUT.isdisjoint(path.relative_to(folder).parts):
            text = path.read_text("utf-8", errors="replace")
            total += len(text.splitlines())
            if (shown := mask(text, OutputRules())) != text:
                for line in ndiff(text.splitlines(), shown.splitlines()):
                    if line.startswith("- "):
                        changed += 1
                        print(f"{path.relative_to(folder)}: {line[2:].strip()[:160]}")
    print(f"{changed:,} of {total:,} lines were changed.")


if __name__ == "__main__":
    main(Path(sys.argv[1] if len(sys.argv) > 1 else sysconfig.get_path("stdlib")))
