"""Killing and freezing the run's own workers, and crashing its own database."""

import time
from collections import Counter
from itertools import cycle

from django.db import connection

BLOWS = ("kill", "freeze", "database_crash", "kill", "freeze", "kill")
# Short of a takeover, past one, and so long that the queue strikes the worker off.
FREEZE_SECONDS = (3, 12, 7, 18, 36)


class Havoc:
    def __init__(self, site, database, random):
        self.site, self.database, self.random = site, database, random
        self.blows = Counter()
        self._order, self._freezes = cycle(BLOWS), cycle(FREEZE_SECONDS)
        self.frozen = {}

    def strike(self):
        """If a refund call is soon on the wire, it waits for that, which is the worst moment."""
        deadline = time.monotonic() + 2
        while not self.site.shop.keys_in_use and time.monotonic() < deadline:
            time.sleep(0.02)
        blow = next(self._order)
        awake = [worker for worker in self.site.workers if worker.is_alive() and worker not in self.frozen]
        if blow == "database_crash":
            self.database.stop(immediate=True)
            time.sleep(self.random.uniform(0, 3))
            self.database.start()
            connection.pool.check()
        elif blow == "kill" and awake:
            self.site.kill(self.random.choice(awake))
            self.site.start_worker()
        elif blow == "freeze" and len(awake) > 1:
            worker = self.random.choice(awake)
            self.site.freeze(worker)
            self.frozen[worker] = time.monotonic() + next(self._freezes)
        else:
            return
        self.blows[blow] += 1

    def thaw(self):
        for worker, until in list(self.frozen.items()):
            if until <= time.monotonic():
                self.site.thaw(worker)
                del self.frozen[worker]
