"""`runward init`."""

import os
from pathlib import Path

from runward.cli.options import AsJson
from runward.cli.output import echo_result, writing

STARTER = Path(__file__).parent / "starter"
NEXT_STEPS = """
Name a model in .env, and then try:
  runward check
  runward run support "Where is order A1234?" --user u42
  runward run research "How long do I have to return a tent?\""""


def command(as_json: AsJson = False) -> None:
    root = Path(os.environ.get("RUNWARD_PROJECT") or ".")
    written, kept = [], []
    for template in sorted(STARTER.rglob("*.*")):
        # Packaging tools skip or obey dot files, so the templates spell the dot out.
        name = template.relative_to(STARTER).as_posix().replace("dot.", ".")
        if "__pycache__" in name:
            continue
        if (root / name).exists():
            kept.append(name)
            continue
        with writing(root / name):
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(template.read_bytes())
        written.append(name)
    lines = [*(f"wrote {name}" for name in written), *(f"kept  {name}" for name in kept), NEXT_STEPS]
    echo_result(as_json, {"project": str(root.resolve()), "written": written, "kept": kept}, "\n".join(lines))
