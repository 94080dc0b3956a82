why_refused_before: A colleague has already decided on this, so only a person can look at it again.
