"""A real llama-server with a real, very small model. docs/development.md says how to get both."""

import os
import re
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import httpx

from support.projects import eventually
from support.services import unavailable

CONTEXT_TOKENS = 8192
QUIET_SECONDS = 2
PLAIN_HTTP = {"timeout": 60, "trust_env": False, "verify": False}  # skips loading CAs
TEMPLATE = Path(__file__).with_suffix(".jinja")


class Llama:
    def __init__(self, url):
        self.url = url

    def is_idle(self):
        answer = self._get("/slots")
        return answer.is_success and not answer.json()[0]["is_processing"]

    def wait_until_idle(self):
        """The server notices that a client has gone only after a second in which it was asked nothing."""
        eventually(lambda: self.is_idle() or time.sleep(QUIET_SECONDS), "an idle llama-server")

    def counted(self):
        """The uncached prompt tokens and the output tokens of all finished requests, by the server's own count."""
        metrics = dict(re.findall(r"(?m)^llamacpp:(\w+) (\S+)$", self._get("/metrics").text))
        return int(float(metrics["prompt_tokens_total"])), int(float(metrics["tokens_predicted_total"]))

    def tokens_in_latest_reply(self):
        return self._get("/slots").json()[0]["next_token"][0]["n_decoded"]

    def _get(self, path):
        return httpx.get(self.url + path, **PLAIN_HTTP)


@contextmanager
def llama_server(folder, *options):
    model = os.environ.get("RUNWARD_TEST_GGUF", "")
    if not shutil.which("llama-server") or not Path(model).is_file():
        unavailable("put llama-server on PATH, and set RUNWARD_TEST_GGUF to SmolLM2-135M-Instruct in Q8_0")
    command = ["llama-server", "--model", model, "--host", "127.0.0.1", "--port", "0", "--metrics", "--slots"]
    command += ["--jinja", "--chat-template-file", TEMPLATE, "--ctx-size", str(CONTEXT_TOKENS), *options]
    # One thread, one slot and greedy sampling give the same reply each time.
    command += ["--threads", "1", "--parallel", "1", "--temp", "0", "--cache-ram", "0"]
    log = folder / "llama-server.log"
    with log.open("w") as output, subprocess.Popen(command, stdout=output, stderr=output) as process:

        def address():
            printed = log.read_text(errors="replace")
            assert process.poll() is None, printed
            return re.search(r"listening on (http://127\.0\.0\.1:\d+)\s", printed)

        try:
            server = Llama(eventually(address, "llama-server's address")[1])
            eventually(server.is_idle)
            yield server
        finally:
            process.kill()
