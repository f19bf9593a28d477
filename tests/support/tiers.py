"""`--quick`: the tests in the folders below, except those that use a server's fixture."""

from pathlib import Path

TESTS = Path(__file__).parents[1]
QUICK_FOLDERS = [TESTS / name for name in ("unit", "integration/engine", "integration/llm", "integration/tools")]
SERVERS = {"postgresql", "redis", "rabbitmq"}


def holds_quick_tests(path):
    return any(path.is_relative_to(folder) or folder.is_relative_to(path) for folder in QUICK_FOLDERS)


def needs_a_server(test):
    """Fixtures such as `stored` choose their server by a parameter."""
    parameters = test.callspec.params.values() if hasattr(test, "callspec") else ()
    names = [*test.fixturenames, *(value for value in parameters if isinstance(value, str))]
    return any(name.removesuffix("_url") in SERVERS for name in names)
