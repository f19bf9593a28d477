"""Which runs' commits share a transaction, and in what order."""

import asyncio

from runward.store.journal.writer import MAX_RUNS_PER_TRANSACTION, Writer


class Recording:
    """A database that notes the commits of each transaction, and refuses those that hold a bad one."""

    def __init__(self):
        self.transactions = []

    async def persist(self, work):
        commits = list(work.keywords["commits"])
        await asyncio.sleep(0)
        if "bad" in commits:
            raise ValueError("a bad row")
        self.transactions.append(commits)
        return [True] * len(commits)


class Journal:
    def __init__(self, writer, round_began, *commits):
        self.round_began, self.results = round_began, []
        self._writer, self._commits = writer, list(commits)
        writer.schedule(self)

    def take(self):
        return self._commits.pop(0)

    def written(self, result):
        self.results.append(result)
        if self._commits:
            self._writer.schedule(self)


def write(commits_of_each_run):
    async def main():
        writer = Writer(database := Recording(), lease_seconds=30)
        journals = [Journal(writer, number, *commits) for number, commits in enumerate(commits_of_each_run)]
        await writer.drain()
        return database.transactions, [journal.results for journal in journals]

    return asyncio.run(main())


def test_the_first_of_a_crowd_finish_their_round_before_the_others_begin_it():
    transactions, _ = write([["reply", "results"]] * 2 * MAX_RUNS_PER_TRANSACTION)

    assert transactions == [[commit] * MAX_RUNS_PER_TRANSACTION for commit in ("reply", "results") * 2]


def test_a_bad_commit_fails_only_its_own_run():
    transactions, (first, [refusal], last) = write([["one"], ["bad"], ["two"]])

    assert (transactions, first, last) == ([["one"], ["two"]], [True], [True])
    assert str(refusal) == "a bad row"
