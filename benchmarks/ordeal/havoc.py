"""Killing and freezing the run's own workers, and crashing its own database."""

import time
from collections import Counter
from itertools import cycle

BLOWS = ("kill", "freeze", "database_crash", "kill", "freeze", "kill")
# Short of a takeover, past one, and so long that the queue strikes the worker off.
FREEZE_SECONDS = (12, 3, 18, 7, 36)


class Havoc:
    def __init__(self, site, database, random):
        self.site, self.database, self.random = site, database, random
        self.blows = Counter()
        self._order, self._freezes = cycle(BLOWS), cycle(FREEZE_SECONDS)
        self._frozen = {}
        self._next_at = time.monotonic() + 3

    def strike(self):
        self._thaw(time.monotonic())
        # It waits a little for a refund call to be on the wire, which is the worst moment.
        if time.monotonic() < self._next_at + (0 if self.site.shop.keys_in_use else 1):
            return
        blow = next(self._order)
        awake = [worker for worker in self.site.workers if worker.is_alive() and worker not in self._frozen]
        if blow == "database_crash":
            self.database.stop(immediate=True)
            time.sleep(self.random.uniform(0, 3))
            self.database.start()
        elif blow == "kill" and awake:
            self.site.kill(self.random.choice(awake))
            self.site.start_worker()
        elif blow == "freeze" and len(awake) > 1:
            worker = self.random.choice(awake)
            self.site.freeze(worker)
            self._frozen[worker] = time.monotonic() + next(self._freezes)
        else:
            return
        self.blows[blow] += 1
        self._next_at = time.monotonic() + self.random.uniform(2, 7)

    def end(self):
        while self._frozen:
            self._thaw(time.monotonic())
            time.sleep(0.1)

    def _thaw(self, now):
        for worker in [worker for worker, until in self._frozen.items() if until <= now]:
            self.site.thaw(worker)
            del self._frozen[worker]
