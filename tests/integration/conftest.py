import pytest
import trustme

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
