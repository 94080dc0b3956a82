"""Ways to spoil a worker from the test's side. Each is called in the worker's process before it starts."""

import os
import signal
import time
from uuid import uuid4

from casework.connectors import stripe_calls
from casework.dialogue import hearing
from casework.operations import executor, outbox
from casework.runner import supervision, upkeep, worker

POISON = "Please look at my kettle, it is poisoned"


def hasty():
    """The same takeover, without its ten seconds of waiting."""
    worker.HEARTBEAT_SECONDS, upkeep.DEAD_AFTER_SECONDS, upkeep.SWEEP_SECONDS = 0.2, 2, 0.1


def _before(module, name, action):
    original = getattr(module, name)

    def spoiled(*arguments, **options):
        action(*arguments)
        return original(*arguments, **options)

    setattr(module, name, spoiled)


def _signal_once(number):
    unsent = [number]

    def send(*_):
        if unsent:
            signal.raise_signal(unsent.pop())

    return send


def dies_after_refunding():
    hasty()
    _before(executor.outcomes, "look_up", _signal_once(signal.SIGKILL))


def freezes_before_refunding():
    hasty()
    _before(executor, "_call", _signal_once(signal.SIGSTOP))


def freezes_in_a_transaction():
    hasty()
    _before(outbox, "confirm", _signal_once(signal.SIGSTOP))


def cannot_record_a_jobs_end():
    async def fail(*_, **__):
        raise worker.ConnectorException

    hasty()
    worker.JobManager.finish_job = fail


def misses_a_heartbeat():
    def fail_once(*_):
        if unspent:
            raise unspent.pop()

    unspent = [worker.ConnectorException()]
    hasty()
    _before(worker.JobManager, "update_heartbeat", fail_once)


def _on_poison(harm):
    hasty()
    _before(hearing, "hear", lambda shift, conversation, messages: messages[0].text == POISON and harm())


def poison_raises():
    _on_poison(lambda: 1 / 0)


def poison_hangs():
    _on_poison(lambda: time.sleep(3600))
    supervision.HUNG_AFTER_SECONDS = 0.5


def poison_kills_while_others_work():
    """Every other turn is slow enough to be running when the poison strikes."""

    def harm(shift, conversation, messages):
        time.sleep(0.3 if messages[0].text == POISON else 1)
        if messages[0].text == POISON:
            os._exit(1)

    hasty()
    _before(hearing, "hear", harm)


def loses_the_database(times):
    def disconnect(*_):
        if left:
            left.pop()
            with upkeep.connection.cursor() as cursor:
                cursor.execute("SELECT pg_terminate_backend(pg_backend_pid())")

    left = list(range(times))
    hasty()
    _before(hearing, "hear", disconnect)


def sends_twice_without_deduplication():
    """Each refund request is repeated on the way, under a key that the provider has not seen."""
    request = stripe_calls.SharedPool.request

    def twice(self, method, url, headers, post_data=None, **_):
        if method == "post":
            request(self, method, url, {**headers, "Idempotency-Key": uuid4().hex}, post_data)
        return request(self, method, url, headers, post_data)

    stripe_calls.SharedPool.request = twice
