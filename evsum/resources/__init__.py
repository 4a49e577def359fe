"""The data that ships with the package. NOTICE.md says where each file comes from."""

from pathlib import Path

FOLDER = Path(__file__).parent


def table(name: str) -> dict[str, str]:
    """A file of tab-separated keys and values."""
    return dict(
        line.split("\t", 1) for line in (FOLDER / name).read_text("utf-8").splitlines()
    )
