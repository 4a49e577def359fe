"""A cache on disk that only saves time: what is missing or damaged is computed again.

It holds the words of users' texts, so it is private, and it has a limit.
"""

import hashlib
import json
import os
import re
import zlib
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from evsum.errors import SetupError
from evsum.saving import save

USUAL_MEGABYTES = 200
BLOCK = 4096  # bytes: the least that a file takes on most disks
HEADROOM = 0.1  # the share of the limit that pruning frees, so that it is seldom needed
ENTRY_NAME = re.compile("[0-9a-f]{64}")

# For each cache folder, the bytes that this process may write before it must prune.
room: Counter[Path] = Counter()


def folder() -> Path:
    """Where the cache is: EVSUM_CACHE, or else the user's usual place."""
    chosen = os.environ.get("EVSUM_CACHE") or user_cache_path("evsum")
    return Path(chosen).expanduser() / "tags"


def limit() -> int:
    """The most bytes that the cache may hold. EVSUM_CACHE_MB sets it."""
    megabytes = os.environ.get("EVSUM_CACHE_MB") or str(USUAL_MEGABYTES)
    if not megabytes.isdecimal():
        raise SetupError(f"EVSUM_CACHE_MB is {megabytes!r}; give a whole number")
    return int(megabytes) * 1_000_000


def prune(place: Path, most: float) -> None:
    """Keep the entries that were used last, up to `most` bytes. Other files stay."""
    entries = []
    for path in place.iterdir():
        if ENTRY_NAME.fullmatch(path.name):
            with suppress(FileNotFoundError):  # another process is pruning too
                status = path.stat()
                entries.append((status.st_mtime_ns, status.st_size, path))
    total = 0
    for _, size, path in sorted(entries, reverse=True):
        total += max(size, BLOCK)
        if total > most:
            path.unlink(missing_ok=True)


def store(path: Path, data: bytes) -> None:
    """Write an entry, unless it would crowd out all the others, and keep the limit."""
    place, most = path.parent, limit()
    place.mkdir(mode=0o700, parents=True, exist_ok=True)
    if len(data) <= most * (1 - HEADROOM):
        save(path, data)
    room[place] -= max(len(data), BLOCK)
    if room[place] < 0:
        prune(place, most * (1 - HEADROOM))
        room[place] = int(most * HEADROOM)


def cached(key: Any, compute: Callable[[], Any]) -> Any:
    """What `compute` returns, which must be JSON's kind of data."""
    path = folder() / hashlib.sha256(json.dumps(key).encode()).hexdigest()
    with suppress(OSError, zlib.error, ValueError):  # zlib's checksum reveals damage
        value = json.loads(zlib.decompress(path.read_bytes()))
        with suppress(OSError):
            os.utime(path)
        return value
    value = compute()
    with suppress(OSError):
        store(path, zlib.compress(json.dumps(value).encode(), level=1))
    return value
