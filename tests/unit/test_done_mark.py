import pytest

from runward.engine.done_mark import says_done, without_done_mark


@pytest.mark.parametrize(
    ("reply", "answer"),
    [
        ("It ships [S1].\n\nTASK_DONE", "It ships [S1]."),
        ("It ships. **TASK_DONE**.", "It ships."),
        ("All set TASK_DONE", "All set"),
        ("已发货。TASK_DONE。", "已发货。"),
        ("TASK_DONE\nIt ships.", "It ships."),
        ("It ships. TASK_DONE\nSources: none", "It ships.\nSources: none"),
        ('A 5" pipe. `TASK_DONE`', 'A 5" pipe.'),
        ('```json\n{"a": 1} TASK_DONE\n```', '```json\n{"a": 1}\n```'),
        ('{"state": "TASK_DONE"}\nTASK_DONE', '{"state": "TASK_DONE"}'),
    ],
)
def test_the_mark_is_removed(reply, answer):
    assert (without_done_mark(reply), says_done(reply)) == (answer, True)


@pytest.mark.parametrize(
    "answer",
    [
        '{"state": "TASK_DONE"}',
        '{"TASK_DONE": ["TASK_DONE", "Ended. TASK_DONE \\" ] TASK_DONE"]}',
        '"TASK_DONE"',
        "Job 7 is in state TASK_DONE [S1].",
        "The state is `TASK_DONE`.",
        "The state is TASK_DONE.",
        "- job 7: TASK_DONE\n- job 8: OPEN",
        "Set SUBTASK_DONE",
    ],
)
def test_the_same_word_as_data_stays(answer):
    assert (without_done_mark(answer), says_done(answer)) == (answer, False)
