"""`runward --version`. It has a file of its own because reading a package's metadata is slow to import."""

from importlib.metadata import version

from runward.cli.output import echo


def command() -> None:
    echo(f"runward {version('runward')}")
