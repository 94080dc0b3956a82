"""One turn of work for a contact, and the jobs and timers that start it."""
