"""Put recorded figures into the docs, between `<!-- name -->` and `<!-- end -->`.

Usage: python -m companion.docs
"""

import re
from collections.abc import Mapping
from pathlib import Path

import pandas as pd

from companion.replication import record
from companion.replication.published import published
from companion.tables import to_markdown
from companion.teaching import briefing, findings
from evsum.saving import save

ROOT = Path(__file__).parent.parent
RECORD = ROOT / "data" / "duc"
METRICS = ["rouge-1", "rouge-2"]
HEADLINE = {  # systems under the budget `fill`, and what the README calls them
    "learned": "learned, fill",
    "events": "events",
    "filatova": "filatova",
    "xu": "xu",
    "lead": "lead",
}
DEFAULT = "learned, the default"
FINDINGS = """Both methods quote the sentences that hold a story's main *events*:
verbs between two names. Filatova counts events and has a *selector* cover them; Xu
ranks their parts in a graph. Below, *ROUGE-1* and *facts* are how many of the reference
summaries' words and facts a summary has. The facts are model-labelled."""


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


def means(study: str, *keys: str) -> pd.DataFrame:
    """A study's mean scores in percent."""
    scores = record.read(study, RECORD)
    return 100 * scores.groupby([*keys], sort=False).mean(numeric_only=True)


def headline() -> pd.DataFrame:
    """Our systems on DUC 2004, beside the best two that Hong et al. 2014 published."""
    ours = means("beyond-duc2004", "system").loc[list(HEADLINE)].rename(HEADLINE)
    default = means("beyond-briefing", "system").loc[["learned"]]
    hong = published("hong2014", RECORD.parent).set_index("system")[METRICS]
    theirs = hong.loc[hong.idxmax()].rename("{}, as published".format)
    scores = pd.concat([default.rename({"learned": DEFAULT}), ours, theirs])
    read = briefing.recorded(RECORD.parent, "readings").groupby("system")
    columns = {
        "Facts": scores.facts.dropna().map("{:.0f}%".format),
        "Ranked above the opening": read.above.mean().map("{:.0%}".format),
        "Fit to send": read.send.mean().map("{:.0%}".format),
        "ROUGE-1": scores["rouge-1"].map("{:.1f}".format),
        "ROUGE-2": scores["rouge-2"].map("{:.1f}".format),
    }
    return pd.DataFrame(columns, scores.index).rename_axis("System").reset_index()


def main_findings() -> str:
    """The front page's findings, with links from the root."""
    sentences = findings.numbered(findings.findings(RECORD))
    return f"{FINDINGS}\n\n{sentences}\n".replace("](", "](notebooks/")


def blocks() -> dict[Path, dict[str, str]]:
    """Each page, and the blocks that the record gives it."""
    facts = briefing.facts_by_input(briefing.recorded(RECORD.parent, "held-out"))
    return {
        ROOT / "README.md": {
            "findings": main_findings(),
            "headline": to_markdown(headline()),
        },
        ROOT / "docs" / "learned.md": {"facts": to_markdown(facts)},
    }


def update() -> None:
    """Rewrite them all."""
    for path, own in blocks().items():
        fill(path, own)


if __name__ == "__main__":
    update()
