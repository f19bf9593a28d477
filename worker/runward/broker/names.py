"""The names of the queues and of the Celery tasks."""

TASK_QUEUE = "runward"
INTAKE_QUEUE = "runward.intake"
EVENT_QUEUE = "runward.events"
WAKE_QUEUE = "runward.wake"
RUN_TASK = "runward.run"
WAKE_TASK = "runward.wake"
