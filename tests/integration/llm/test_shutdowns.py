"""A model's announced shutdown is a warning, and nothing about the list of models is ever an error."""

import asyncio
import json
import socket

import pytest

from runward.llm.shutdowns import shutdown_warnings
from runward.settings.project import Project
from runward.testing.scripted import Raw
from support.providers import answering


def listing(shutdown_date):
    return {"data": [{"id": "other", "shutdown_date": "2001-01-01"}, {"id": "m", "shutdown_date": shutdown_date}]}


def warnings_at(folder, base_url="http://127.0.0.1:1/v1", **settings):
    models = {"default": {"name": "m", "base_url": base_url, **settings}}
    (folder / "runward.yaml").write_text(json.dumps({"models": models}))
    return asyncio.run(shutdown_warnings(Project(folder)))


@pytest.mark.parametrize(
    ("announced", "words"),
    [("2999-01-14", "will be shut down"), ("2999-01-14T00:00:00Z", "on 2999-01-14"), ("2020-12-11", "was shut down")],
)
def test_an_announced_shutdown_is_a_warning(tmp_path, announced, words):
    with answering(None, Raw(listing(announced))):
        (warning,) = warnings_at(tmp_path)
    assert words in warning


@pytest.mark.parametrize(
    "sent",
    [
        Raw("", 404),
        Raw("<html>"),
        Raw([]),
        Raw({"data": [None]}),
        *(Raw(listing(odd)) for odd in (None, "soon", {}, 7)),
    ],
)
def test_an_absent_or_odd_list_gives_no_warning(tmp_path, sent):
    with answering(None, sent):
        assert warnings_at(tmp_path) == []


def test_a_server_that_is_down_or_silent_or_lacks_its_key_gives_no_warning(tmp_path, monkeypatch):
    monkeypatch.setattr("runward.llm.provider.LISTING_SECONDS", 0.1)
    with socket.socket() as server:
        server.bind(("127.0.0.1", 0))
        base_url = f"http://127.0.0.1:{server.getsockname()[1]}/v1"
        assert warnings_at(tmp_path, base_url) == []
        server.listen()
        assert warnings_at(tmp_path, base_url) == []
        assert warnings_at(tmp_path, base_url, api_key_env="UNSET_KEY") == []
