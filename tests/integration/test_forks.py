"""A client that was used before a fork, and is in use during it."""

import subprocess
import sys

from support import processes
from support.projects import PATIENCE_SECONDS

PROGRAM = """
import asyncio, logging, os, threading, traceback, warnings
from runward import AsyncClient, Client

logging.basicConfig()
warnings.simplefilter("ignore", DeprecationWarning)  # of a fork beside threads
client, async_client, done = Client(), AsyncClient(), threading.Event()

def use(key):
    run = client.submit("helper", key, key=key)
    assert client.get(run.id).input == key
    assert asyncio.run(async_client.get(run.id)).input == key

def keep_busy():
    while not done.is_set():
        use("thread")

use("before")
thread = threading.Thread(target=keep_busy)
thread.start()
children = []
for child in range(4):
    if pid := os.fork():
        children.append(pid)
        continue
    try:
        for number in range(3):
            use(f"child-{child}-{number}")
        client.close()
    except BaseException:
        traceback.print_exc()
    os._exit(0)
done.set()
thread.join()
for pid in children:
    os.waitpid(pid, 0)
use("after")
"""


def test_parent_and_children_go_on_using_one_client(brokered):
    brokered.agent()

    done = processes.run(["-c", PROGRAM], brokered.root, PATIENCE_SECONDS)

    assert (done.returncode, done.stderr) == (0, "")
    assert len(brokered.sql("SELECT run_id FROM run_facts")) == 4 * 3 + 3


def test_a_fork_waits_for_a_thread_that_still_needs_a_file_lock(tmp_path):
    program = """
import contextlib, os, threading
from runward import forks
from filelock import FileLock

class Holder:
    @contextlib.contextmanager
    def forking(self):
        thread = threading.Thread(target=lambda: FileLock("broker.lock").acquire())
        thread.start()
        thread.join()
        yield

forks.register(holder := Holder())
if not os.fork():
    os._exit(0)
"""
    assert subprocess.run([sys.executable, "-c", program], cwd=tmp_path, timeout=PATIENCE_SECONDS).returncode == 0
