"""`runward run` as a process of its own: on a terminal, held up, and under signals."""

import json
import os
import pty
import select
import signal

import pytest

from runward.testing import call
from support.processes import Process
from support.projects import PATIENCE_SECONDS, eventually

TOOLS = """
    import pathlib, time
    from runward import tool

    @tool
    def send_email(to: str) -> str:
        "Send."
        pathlib.Path(f"sent-{to}").touch()
        while pathlib.Path("hold").exists():
            time.sleep(0.02)
        return "sent"
"""


class Terminal:
    def __init__(self, project):
        self._ours, theirs = pty.openpty()
        project.callback(os.close, self._ours)
        with os.fdopen(theirs, "wb") as terminal:
            command = ["-m", "runward", "run", "helper", "Write."]
            self.process = project.enter_context(Process(command, project.root, terminal, terminal, stdin=terminal))
        self._screen = b""

    def read(self, until=None):
        """What has appeared since the last look, up to `until` or the program's end."""
        start = len(self._screen)
        while not (until and until.encode() in self._screen[start:]):
            assert select.select([self._ours], [], [], PATIENCE_SECONDS)[0], self._screen
            try:
                self._screen += os.read(self._ours, 4096)
            except OSError:  # how a terminal says that its program has ended
                assert until is None, self._screen
                self.process.wait()
                break
        return self._screen[start:].decode()

    def answer(self, keys, prompt="[l]ater: "):
        shown = self.read(until=prompt)
        os.write(self._ours, keys.encode())
        return shown


@pytest.fixture
def mailer(project):
    project.tool_module(TOOLS)
    project.model([call("send_email", to="a"), call("send_email", to="b")], "It is \x1b[31msent.")
    project.agent("send_email")
    return project


def sent(project):
    return sorted(path.name for path in project.root.glob("sent-*"))


def test_a_terminal_shows_steps_and_asks_in_place(mailer):
    terminal = Terminal(mailer)

    assert 'send_email held: {"to": "a"} -> This call changes something.' in terminal.answer("y\n")
    terminal.answer("yikes, no\n")
    terminal.answer("No\n")
    terminal.answer("Not to b.\n", prompt="A note for the model: ")
    screen = terminal.read()

    assert (terminal.process.returncode, sent(mailer)) == (0, ["sent-a"])
    assert 'send_email: {"to": "a"} -> sent' in screen and "It is \\u001b[31msent." in screen
    decisions = mailer.sql("SELECT status, note FROM approval_facts ORDER BY seq")
    assert decisions == [("approved", None), ("rejected", "Not to b.")]


def test_a_terminal_asks_a_question_in_place(project):
    project.model(call("ask_user", question="To whom?"), "Done.")
    project.agent("ask_user")
    terminal = Terminal(project)

    assert "To whom?" in terminal.answer("Ann\n", prompt="later): ")
    terminal.read()

    assert (terminal.process.returncode, project.sql("SELECT content FROM source_facts")) == (0, [("Ann",)])


@pytest.mark.parametrize("keys", ["l\n", "\x04"], ids=["later", "ctrl-d"])
def test_a_decision_left_for_later_is_the_only_one_still_offered(mailer, keys):
    terminal = Terminal(mailer)

    terminal.answer("y\n")
    terminal.answer(keys)
    screen = terminal.read()

    [(pending,)] = mailer.sql("SELECT approval_id FROM approval_facts WHERE status = 'pending'")
    assert terminal.process.returncode == 3
    assert screen.count("runward approve") == screen.count(f"runward approve {pending}") == 1


@pytest.mark.parametrize(
    ("number", "exit_status", "status"), [(signal.SIGINT, 130, "cancelled"), (signal.SIGTERM, 3, "waiting")]
)
def test_a_signal_at_the_prompt(mailer, number, exit_status, status):
    terminal = Terminal(mailer)
    terminal.read(until="[l]ater: ")

    terminal.process.send_signal(number)
    screen = terminal.read()

    assert terminal.process.returncode == exit_status, screen
    assert (mailer.sql("SELECT status FROM run_facts"), sent(mailer)) == ([(status,)], [])


def test_sigterm_lets_a_write_finish_and_hands_the_run_over(mailer):
    mailer.agent("send_email", policy={"approve": "none"})
    hold = mailer.write("hold", "")
    process = mailer.start("run", "helper", "Write.")
    eventually(lambda: sent(mailer))

    process.terminate()
    eventually(lambda: "once its step is done" in process.log.read_text())
    hold.unlink()

    assert process.wait(PATIENCE_SECONDS) == 1
    [(run_id, status)] = mailer.sql("SELECT run_id, status FROM run_facts")
    assert (status, sent(mailer)) == ("queued", ["sent-a"])
    assert mailer.traced(run_id).steps[1]["status"] == "ok"


def test_a_run_behind_another_turn_says_so_once_and_ctrl_c_cancels_it(mailer):
    first = mailer.run(conversation="chat")
    process = mailer.start("run", "helper", "And then?", "--conversation", "chat")
    eventually(lambda: "behind" in process.log.read_text())

    process.send_signal(signal.SIGINT)

    assert process.wait(PATIENCE_SECONDS) == 130
    assert process.log.read_text().count(f"behind run {first.id} of its conversation, which waits for a person") == 1
    assert mailer.sql("SELECT status FROM run_facts ORDER BY run_id") == [("waiting",), ("cancelled",)]


def test_json_stays_json_whatever_tools_print_and_the_locale_can_encode(project):
    project.tool_module("""
        import subprocess
        from runward import tool

        @tool(effect="read")
        def noisy() -> None:
            "Print."
            print("from the tool")
            subprocess.run(["echo", "from its child"])
    """)
    project.model(call("noisy"), "好的 🙂")
    project.agent("noisy")

    done = project.command("run", "helper", "Go.", "--json", env=os.environ | {"PYTHONIOENCODING": "latin-1"})

    assert json.loads(done.stdout)["output"] == "好的 🙂"
    assert done.stderr == "from the tool\nfrom its child\n"
