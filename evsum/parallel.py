"""Doing the same work on every cluster of a corpus: in order, on any number of workers, in flat memory."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from itertools import islice
from typing import TypeVar

from evsum.errors import EvsumError, SetupError
from evsum.text import Cluster, Corpus, Entry

T = TypeVar("T")
BATCH = 64  # clusters in flight, for each worker


def attempt(work: Callable[[Cluster], T], entry: Entry) -> T | EvsumError:
    """Read one cluster and work on it. If it is bad, return the error, so that the others go on."""
    try:
        return work(entry.read())
    except SetupError:
        raise
    except EvsumError as error:
        return EvsumError(f"{entry.id}: {str(error).removeprefix(f'{entry.id}: ')}")


def spread(
    work: Callable[[Cluster], T], entries: Iterator[Entry], jobs: int, scheduler: str | None
) -> Iterator[T | EvsumError]:
    """Hand entries to joblib's processes, or to the workers of a Dask scheduler."""
    from joblib import Parallel, delayed, effective_n_jobs, parallel_config

    with ExitStack() as stack:
        if scheduler:
            try:
                from distributed import Client

                stack.enter_context(Client(scheduler, timeout=10))
            except ImportError:
                raise EvsumError('a scheduler needs Dask; in a checkout, run: pip install ".[dask]"') from None
            except (OSError, ValueError):
                raise EvsumError(f"no Dask scheduler answers at {scheduler}") from None
            stack.enter_context(parallel_config("dask"))
            jobs = -1
        pool = stack.enter_context(Parallel(jobs, return_as="generator"))
        while batch := list(islice(entries, BATCH * effective_n_jobs(jobs))):
            yield from pool(delayed(attempt)(work, entry) for entry in batch)


def each_cluster(
    work: Callable[[Cluster], T], corpus: Corpus, jobs: int = 1, scheduler: str | None = None
) -> Iterator[T | EvsumError]:
    """What `work` gives for each cluster, or why it could not. A terminal shows the progress."""
    from tqdm import tqdm

    if jobs < 1 and jobs != -1:
        raise EvsumError(f"{jobs} jobs: give 1 or more, or -1 for every core")
    results: Iterator[T | EvsumError]
    if jobs == 1 and not scheduler:
        results = (attempt(work, entry) for entry in corpus.entries())
    else:
        results = spread(work, corpus.entries(), jobs, scheduler)
    yield from tqdm(results, corpus.name, corpus.size, unit="cluster", leave=False, delay=1, disable=None)
