import threading
import time

from runward.store.limits import limiter
from runward.store.limits.ledgers import delete_idle_ledgers
from support.backlog import endings, enqueue


class Counting:
    """A turn that knows how many requests were open at once, and in which order they came."""

    def __init__(self, hold):
        self.most_open, self.order = 0, []
        self._open, self._lock, self._hold = 0, threading.Lock(), hold

    def __call__(self, request):
        with self._lock:
            self._open += 1
            self.most_open = max(self.most_open, self._open)
            self.order.append(request["messages"][-1]["content"])
        self._hold()
        with self._lock:
            self._open -= 1
        return "Done."

    def place_of(self, text):
        return next(place for place, asked in enumerate(self.order) if text in asked)


def watch_lines(monkeypatch):
    """Every waiting line that a worker has served, with the requests that were answered."""
    seen, answer = [], limiter.Limiter._answer

    def watched(self, connection, line, **more):
        granted = answer(self, connection, line, **more)
        seen.append((line, granted))
        return granted

    monkeypatch.setattr(limiter.Limiter, "_answer", watched)
    return seen


def let_a_minute_pass(folder):
    with folder.database.writing() as connection:
        connection.exec_driver_sql("UPDATE runward_reservations SET expires_at = expires_at - 61")


def test_concurrency_is_reached_and_held_across_workers(stored):
    three_at_once = threading.Barrier(3)
    counting = Counting(lambda: (three_at_once.wait(60), time.sleep(0.05)))
    stored.model(counting, limits={"concurrency": 3})
    stored.agent()
    enqueue(stored, 12)

    stored.dispatch(workers=2, concurrency=6)

    assert (counting.most_open, endings(stored)) == (3, {"succeeded": 12})


def dispatch_until_throttled(folder, seen):
    """Until every open request has ended, and the workers have since been refused ten times in a row."""

    def is_throttled():
        if not seen or folder.sql("SELECT 1 FROM runward_reservations WHERE NOT settled"):
            return seen.clear()
        return len(seen) >= 10 and all(line and not granted for line, granted in seen[-10:])

    seen.clear()
    folder.dispatch(is_throttled, workers=2, concurrency=4)


def test_requests_a_minute_are_held_across_workers(stored, monkeypatch):
    model = stored.model("Done.", limits={"requests_per_minute": 5})
    stored.agent()
    enqueue(stored, 8)

    dispatch_until_throttled(stored, watch_lines(monkeypatch))
    assert (len(model.requests), endings(stored)) == (5, {"succeeded": 5, "queued": 3})

    let_a_minute_pass(stored)
    stored.dispatch()
    assert endings(stored) == {"succeeded": 8}


def test_tokens_a_minute_are_held_across_workers_and_counted_as_they_were_used(stored, monkeypatch):
    model = stored.model("word " * 400, max_output_tokens=1000, limits={"tokens_per_minute": 5000})
    stored.agent()
    enqueue(stored, 12)

    dispatch_until_throttled(stored, watch_lines(monkeypatch))
    assert 3000 < model.billed_tokens <= 5000

    let_a_minute_pass(stored)
    stored.dispatch()
    assert endings(stored) == {"succeeded": 12}


def test_calls_that_a_budget_refuses_use_up_no_requests(stored):
    stored.model("Done.", limits={"requests_per_minute": 2})
    stored.agent()
    enqueue(stored, 10, budget={"tokens": 1})
    enqueue(stored, 1)

    stored.dispatch(concurrency=1)

    assert endings(stored) == {"budget_tokens": 10, "succeeded": 1}
    assert len(stored.sql("SELECT 1 FROM runward_reservations")) == 1


def test_an_interactive_run_goes_before_a_batch_that_waits_on_another_worker(stored, monkeypatch):
    monkeypatch.setattr(limiter, "PRECEDENCE_SECONDS", 3)  # longer than a busy machine may keep a poll waiting
    seen = watch_lines(monkeypatch)
    urgent_waits = threading.Event()
    counting = Counting(lambda: urgent_waits.wait(60))
    stored.model(counting, limits={"concurrency": 1})
    stored.agent()
    enqueue(stored, 5, batch="nightly")
    urgent = []

    def urgent_is_served():
        if counting.order and not urgent:
            urgent.extend(enqueue(stored, 1, "Urgent."))
        if any(request.run_id in urgent for line, _ in seen for request in line):
            urgent_waits.set()
        return len(counting.order) > 1

    stored.dispatch(urgent_is_served, workers=2, concurrency=5)

    assert counting.place_of("Urgent.") == 1


def test_a_tenants_backlog_does_not_keep_another_tenant_from_the_model(stored):
    counting = Counting(lambda: time.sleep(0.02))
    stored.model(counting, limits={"concurrency": 1})
    stored.agent()
    enqueue(stored, 200, tenant="big")
    enqueue(stored, 1, "Only one.", tenant="small")

    stored.dispatch(lambda: any("Only one." in asked for asked in counting.order), concurrency=10)

    assert counting.place_of("Only one.") < 10


def test_a_busy_worker_does_not_keep_the_model_to_itself(stored, monkeypatch):
    seen = watch_lines(monkeypatch)
    stored.model(Counting(lambda: time.sleep(0.02)), limits={"concurrency": 1})
    stored.agent()
    first_ten = set(enqueue(stored, 1000)[:10])  # five for each worker

    stored.dispatch(
        lambda: first_ten <= {request.run_id for _, granted in seen for request in granted}, workers=2, concurrency=5
    )

    assert endings(stored)["queued"] > 0


def test_a_call_that_waits_for_a_rate_limit_holds_nothing_of_a_cap(stored, monkeypatch):
    model = stored.model("Done.", limits={"requests_per_minute": 1}, max_output_tokens=100)
    stored.agent(policy={"budget": {"tokens": 2000}})
    stored.configure(tenants={"acme": {"budget": {"tokens_per_day": 50_000}}})
    enqueue(stored, 3, tenant="acme")

    dispatch_until_throttled(stored, watch_lines(monkeypatch))

    stored.database.write(delete_idle_ledgers)
    assert stored.sql("SELECT sum(tokens) FROM runward_ledgers") == [(model.billed_tokens,)]
    assert len(model.requests) == len(stored.sql("SELECT 1 FROM runward_reservations")) == 1
