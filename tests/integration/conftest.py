import json
import os
from types import SimpleNamespace

import pytest
import trustme

from runward.cli import main
from support.shop import Shop


@pytest.fixture(scope="session")
def _one_authority(tmp_path_factory):
    path = tmp_path_factory.mktemp("tls") / "authority.pem"
    trustme.CA().cert_pem.write_to_path(path)
    return path


@pytest.fixture(autouse=True)
def _trust_one_authority(monkeypatch, _one_authority):
    """Loading the public authorities takes 25 ms for each HTTP client, and no test here leaves the machine."""
    monkeypatch.setenv("SSL_CERT_FILE", str(_one_authority))


@pytest.fixture
def shop():
    return Shop()


@pytest.fixture
def runward(monkeypatch, capsys):
    """The command line in this process, in a project's folder."""

    def run(folder, *arguments, status=0):
        with monkeypatch.context() as patch, pytest.raises(SystemExit) as ended:
            patch.chdir(folder.root)
            patch.setattr("os.environ", dict(os.environ))  # commands add the project's .env
            patch.setattr("sys.argv", ["runward", *arguments])
            main()
        out, err = capsys.readouterr()
        assert ended.value.code == status, err
        return SimpleNamespace(out=out, err=err, json=json.loads(out) if "--json" in arguments and out else None)

    return run
