"""Run a command on some cores, and write its times and its peak memory to a file.

A child's peak memory starts from its parent's, so this small process stands between
the benchmark and the command.

Usage: python stopwatch.py FILE CORES COMMAND...
"""

import os
import sys
import time

file, cores, *command = sys.argv[1:]
if hasattr(os, "sched_setaffinity"):
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[: int(cores)])
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(command[0], command, os.environ), 0)
seconds = time.perf_counter() - start
cpu_seconds = usage.ru_utime + usage.ru_stime
megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
figures = f"{seconds} {cpu_seconds} {megabytes}"
os.write(os.open(file, os.O_WRONLY | os.O_CREAT), figures.encode())
sys.exit(os.waitstatus_to_exitcode(status))
