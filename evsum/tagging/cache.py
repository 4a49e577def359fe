"""A cache on disk that only ever saves time: an entry that is missing or damaged is computed again."""

import hashlib
import json
import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from evsum.saving import save


def folder() -> Path:
    """Where the cache is: EVSUM_CACHE, or else the user's usual place."""
    return (
        Path(os.environ.get("EVSUM_CACHE") or user_cache_path("evsum")).expanduser()
        / "tags"
    )


def cached(key: Any, compute: Callable[[], Any]) -> Any:
    """What `compute` returns, which must be JSON's kind of data. zlib's checksum reveals damage."""
    path = folder() / hashlib.sha256(json.dumps(key).encode()).hexdigest()
    with suppress(OSError, zlib.error, ValueError):
        return json.loads(zlib.decompress(path.read_bytes()))
    value = compute()
    with suppress(OSError):
        path.parent.mkdir(
            mode=0o700, parents=True, exist_ok=True
        )  # it holds the words of users' texts
        save(path, zlib.compress(json.dumps(value).encode(), level=1))
    return value
