"""Writing a file whole or not at all."""

import uuid
from pathlib import Path


def save(path: Path, data: bytes) -> None:
    """Write beside the file and rename, so that an interruption leaves the old one."""
    draft = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
