"""Running a system: the named ones and users' own, on one cluster or on many."""
