"""Put the recorded DUC scores into the README and the docs, between `<!-- name -->` and `<!-- end -->`.

Usage: python -m companion.docs
"""

import re
from collections.abc import Mapping
from pathlib import Path

import pandas as pd

from companion.replication import record
from companion.replication.published import published
from evsum.display.tables import to_markdown
from evsum.saving import save

ROOT = Path(__file__).parent.parent
RECORD = ROOT / "data" / "duc"
METRICS = ["rouge-1", "rouge-2"]
HEADLINE = {
    "learned:trim=yes": "learned, with --trim",
    "learned": "learned, the default",
    "filatova": "filatova",
    "xu": "xu",
    "lead": "lead",
}


def filled(text: str, blocks: Mapping[str, str]) -> str:
    """A page with these blocks replaced. It need not have a place for each."""
    return re.sub(
        r"(?s)(<!-- ([\w ]+) -->\n).*?(<!-- end -->)",
        lambda m: m[1] + f"\n{blocks[m[2]]}\n" + m[3] if m[2] in blocks else m[0],
        text,
    )


def fill(path: Path, blocks: Mapping[str, str]) -> None:
    """Rewrite a page's blocks."""
    save(path, filled(path.read_text("utf-8"), blocks).encode())


def headline() -> pd.DataFrame:
    """Our systems on DUC 2004, beside the best two that Hong et al. 2014 published."""
    ours = 100 * record.read("beyond-duc2004", RECORD).groupby("system")[METRICS].mean()
    theirs = published("hong2014", RECORD.parent).set_index("system")[METRICS]
    rows = [(system, "recorded", *ours.loc[system]) for system in HEADLINE]
    rows += [
        (system, "published by Hong et al. 2014", *theirs.loc[system])
        for system in theirs.idxmax()
    ]
    rows.sort(key=lambda row: -row[-1])
    texts = [
        (HEADLINE.get(system, system), source, f"{one:.1f}", f"{two:.1f}")
        for system, source, one, two in rows
    ]
    return pd.DataFrame(texts, columns=["System", "Scores", "ROUGE-1", "ROUGE-2"])


def blocks() -> dict[Path, dict[str, str]]:
    """Each page, and the blocks that the record gives it."""
    return {
        ROOT / "README.md": {"headline": to_markdown(headline())},
    }


def update() -> None:
    """Rewrite them all."""
    for path, own in blocks().items():
        fill(path, own)


if __name__ == "__main__":
    update()
