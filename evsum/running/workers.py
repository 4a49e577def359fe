"""The same work on every cluster of a corpus: in order, on any number of workers."""

import os
import signal
import sys
import threading
import time
import warnings
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager, nullcontext
from itertools import islice
from numbers import Integral
from typing import Any, TypeVar

from evsum.errors import EvsumError, SetupError, is_users, our_fault
from evsum.text import Cluster, Corpus, Entry

T = TypeVar("T")
BATCH = 64  # clusters in flight for each worker, so that memory stays flat
PATIENCE = 1  # seconds before a progress bar appears
WATCH_INTERVAL = 0.2  # seconds between a worker's checks that its parent lives
SETTLING = 0.2  # seconds. joblib prints a traceback if stopped just as it sends a task
SCHEDULER_TIMEOUT = 10  # seconds
# Neither is a fault: a reader may stop early, and joblib replaces a swollen worker.
HARMLESS_WARNINGS = r"\d+ tasks|A worker stopped"


def each_cluster(
    work: Callable[[Cluster], T],
    corpus: Corpus,
    jobs: int = 1,
    scheduler: str | None = None,
) -> Iterator[T | EvsumError]:
    """What `work` gives for each cluster, or why it could not."""
    check_jobs(jobs)
    results: Generator[T | EvsumError, None, None]
    if jobs == 1 and not scheduler:
        results = (attempt(work, entry) for entry in corpus.entries())
    else:
        results = on_workers(work, corpus.entries(), -1 if scheduler else jobs)
    with dask_backend(scheduler) if scheduler else nullcontext(), closing(results):
        yield from progress(results, corpus.name, corpus.size)


def check_jobs(jobs: int) -> None:
    """Refuse a number of workers that makes no sense."""
    if not isinstance(jobs, Integral) or (jobs < 1 and jobs != -1):
        raise EvsumError(f"{jobs!r} jobs: give 1 or more, or -1 for every core")


def attempt(work: Callable[[Cluster], T], entry: Entry) -> T | EvsumError:
    """Read a cluster and work on it. A bad one returns its error, so others go on."""
    try:
        return work(entry.read())
    except (SetupError, MemoryError):
        raise
    except EvsumError as error:
        prefix = f"{entry.id}: "
        return EvsumError(prefix + str(error).removeprefix(prefix))
    except Exception as error:
        if is_users(error):
            raise
        return EvsumError(f"{entry.id}: {our_fault(error)}")


def progress(items: Iterable[T], name: str, total: int | None = None) -> Iterable[T]:
    """The same items, with a progress bar if they are slow and someone is watching."""
    if in_live_notebook():
        stream = sys.stdout  # Jupyter shows standard error in red
    elif sys.stderr and sys.stderr.isatty():
        stream = sys.stderr
    else:
        return items
    from tqdm import tqdm

    return tqdm(items, name, total, leave=False, file=stream, delay=PATIENCE)


def in_live_notebook() -> bool:
    """Whether a person runs this cell. Under papermill, nobody could answer `input`."""
    ipython = sys.modules.get("IPython")
    kernel = ipython and getattr(ipython.get_ipython(), "kernel", None)
    if not kernel:
        return False
    request = kernel.get_parent().get("content", {})
    return request.get("allow_stdin", False)


def on_workers(
    work: Callable[[Cluster], T], entries: Iterator[Entry], jobs: int
) -> Generator[T | EvsumError, None, None]:
    """Hand the entries to joblib's workers, a batch at a time."""
    from concurrent.futures import BrokenExecutor

    from joblib import Parallel, delayed, effective_n_jobs

    warnings.filterwarnings("ignore", HARMLESS_WARNINGS, module="joblib")
    pool = Parallel(
        jobs, return_as="generator", initializer=serve, initargs=(os.getpid(),)
    )
    try:
        while batch := list(islice(entries, BATCH * effective_n_jobs(jobs))):
            # This call may start workers, and a half-started one cannot stop quietly.
            with signals_postponed(), ctrl_c_blocked():
                results = pool(delayed(attempt)(work, entry) for entry in batch)
            yield from results
    except BrokenExecutor as error:
        raise SetupError(
            "a worker process died, perhaps for lack of memory; try fewer jobs"
        ) from error


@contextmanager
def dask_backend(scheduler: str) -> Iterator[None]:
    """Within this, joblib's workers are those of a Dask scheduler."""
    from joblib import parallel_config

    try:
        from distributed import Client

        client = Client(scheduler, timeout=SCHEDULER_TIMEOUT)
    except ImportError:
        raise EvsumError(
            'a scheduler needs Dask; in a checkout, run: pip install ".[dask]"'
        ) from None
    except (OSError, ValueError):
        raise EvsumError(f"no Dask scheduler answers at {scheduler}") from None
    with client, parallel_config("dask"):
        yield


def serve(parent: int) -> None:
    """Set up a worker: it leaves Ctrl-C to its parent, and never outlives it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if os.name == "posix":  # elsewhere an orphan keeps its parent's id
        threading.Thread(target=exit_when_orphaned, args=[parent], daemon=True).start()


def exit_when_orphaned(parent: int) -> None:
    """An orphan would hold standard output open, and so hang whoever reads it."""
    while os.getppid() == parent:
        time.sleep(WATCH_INTERVAL)
    os._exit(1)


@contextmanager
def handling(number: int, handler: Callable[[int, Any], object]) -> Iterator[None]:
    """Within this, a signal calls `handler`. Only the main thread handles signals."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    usual = signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, usual)


@contextmanager
def signals_postponed() -> Iterator[None]:
    """A Ctrl-C or a SIGTERM that comes within this takes effect at its end."""
    received = []

    def note(number: int, frame: Any) -> None:
        received.append(number)

    try:
        with handling(signal.SIGINT, note), handling(signal.SIGTERM, note):
            yield
    finally:
        for number in received:
            time.sleep(SETTLING)
            signal.raise_signal(number)


@contextmanager
def ctrl_c_blocked() -> Iterator[None]:
    """Processes that start within this inherit the block, so Ctrl-C cannot hit them."""
    if os.name != "posix":
        yield
        return
    from multiprocessing import resource_tracker

    resource_tracker.ensure_running()  # if it started later, it would lift the block
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, usual)
