"""Doing the same work on every cluster of a corpus: in order, on any number of workers, in flat memory."""

import signal
import threading
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from itertools import islice
from numbers import Integral
from typing import TypeVar

from evsum.errors import EvsumError, SetupError
from evsum.text import Cluster, Corpus, Entry

T = TypeVar("T")
BATCH = 64  # clusters in flight, for each worker


def progress(items: Iterable[T], name: str, total: int | None = None) -> Iterable[T]:
    """The same items, with a progress bar if they take over a second and a terminal is there to show it."""
    from tqdm import tqdm

    return tqdm(items, name, total, leave=False, delay=1, disable=None)


def attempt(work: Callable[[Cluster], T], entry: Entry) -> T | EvsumError:
    """Read one cluster and work on it. If it is bad, return the error, so that the others go on."""
    try:
        return work(entry.read())
    except SetupError:
        raise
    except EvsumError as error:
        return EvsumError(f"{entry.id}: {str(error).removeprefix(f'{entry.id}: ')}")


@contextmanager
def deaf() -> Iterator[None]:
    """Processes that start in here ignore Ctrl-C for good. Their parent stops them, without their tracebacks."""
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            stack.callback(
                signal.signal,
                signal.SIGINT,
                signal.signal(signal.SIGINT, signal.SIG_IGN),
            )
        yield


def spread(
    work: Callable[[Cluster], T],
    entries: Iterator[Entry],
    jobs: int,
    scheduler: str | None,
) -> Iterator[T | EvsumError]:
    """Hand entries to joblib's processes, or to the workers of a Dask scheduler."""
    from joblib import Parallel, delayed, effective_n_jobs, parallel_config

    with ExitStack() as stack:
        if scheduler:
            try:
                from distributed import Client

                stack.enter_context(Client(scheduler, timeout=10))
            except ImportError:
                raise EvsumError(
                    'a scheduler needs Dask; in a checkout, run: pip install ".[dask]"'
                ) from None
            except (OSError, ValueError):
                raise EvsumError(f"no Dask scheduler answers at {scheduler}") from None
            stack.enter_context(parallel_config("dask"))
            jobs = -1
        # Neither is a fault: a reader may stop early, and joblib replaces a worker that has grown large.
        warnings.filterwarnings(
            "ignore", r"\d+ tasks|A worker stopped", module="joblib"
        )
        pool, started = Parallel(jobs, return_as="generator"), False
        while batch := list(islice(entries, BATCH * effective_n_jobs(jobs))):
            with nullcontext() if started else deaf():
                results, started = (
                    pool(delayed(attempt)(work, entry) for entry in batch),
                    True,
                )
            yield from results


def check_jobs(jobs: int) -> None:
    """Refuse a number of workers that makes no sense."""
    if not isinstance(jobs, Integral) or (jobs < 1 and jobs != -1):
        raise EvsumError(f"{jobs!r} jobs: give 1 or more, or -1 for every core")


def each_cluster(
    work: Callable[[Cluster], T],
    corpus: Corpus,
    jobs: int = 1,
    scheduler: str | None = None,
) -> Iterator[T | EvsumError]:
    """What `work` gives for each cluster, or why it could not."""
    check_jobs(jobs)
    results: Iterator[T | EvsumError]
    if jobs == 1 and not scheduler:
        results = (attempt(work, entry) for entry in corpus.entries())
    else:
        results = spread(work, corpus.entries(), jobs, scheduler)
    yield from progress(results, corpus.name, corpus.size)
