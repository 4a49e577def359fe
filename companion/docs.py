"""Put the recorded DUC scores into the README and the docs, between `<!-- name -->` and `<!-- end -->`.

Usage: python -m companion.docs
"""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

import pandas as pd

from companion.replication import filatova, record, xu
from companion.replication.filatova import Reading
from companion.replication.published import published
from evsum.display.tables import to_markdown, with_interval
from evsum.evaluation.significance import compare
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


def effect(ours: pd.Series, other: pd.Series) -> str:
    """What another reading changes, with its interval."""
    return with_interval(*compare(other, ours)[:3], "+.4f")


def filatova_effects() -> Iterator[dict[str, str | float]]:
    """Both kinds of concept under each other reading, with adaptive greedy at 200 words."""
    scores = record.read("filatova-duc2001", RECORD)
    for reading in filatova.READINGS:
        if len(changes := set(reading.choices) - set(Reading().choices)) <= 1:
            events, words = (
                filatova.recall(scores, reading, c, "adaptive")[200]
                for c in ("events", "tf*idf")
            )
            row = {
                "Reading": "".join(changes) or "ours",
                "Events": events.mean(),
                "tf*idf": words.mean(),
            }
            yield row | {
                "Lead of events": effect(words, events),
                "Clusters won": f"{(events > words).mean():.0%}",
            }


def xu_effects() -> Iterator[dict[str, str]]:
    """The element graph with split weights, and what each other reading changes."""
    years = {
        f"DUC {year}": record.read(f"xu-duc{year}", RECORD) for year in (2001, 2004)
    }
    ours = {year: xu.recall(scores, xu.variant()) for year, scores in years.items()}
    yield {"Reading": "ours"} | {
        year: f"{scores.mean():.4f}" for year, scores in ours.items()
    }
    yield {"Reading": "ROUGE stemmed"} | {
        y: effect(ours[y], xu.recall(years[y], xu.variant(), stemmed=True))
        for y in years
    }
    others = {
        f"xu:links={links}": xu.variant(links=links)
        for links in ("entity-entity", "term-term", "all")
    }
    others |= {
        f"xu:nouns={nouns}": xu.variant(nouns=nouns)
        for nouns in ("top", "proper", "none")
    }
    others |= {"xu:weights=count": xu.variant(weights="count")} | {
        name: name for name in xu.CENTROIDS.values()
    }
    for name, system in others.items():
        yield {"Reading": name} | {
            year: effect(ours[year], xu.recall(years[year], system)) for year in years
        }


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
    effects = {"filatova": filatova_effects(), "xu": xu_effects()}
    return {
        ROOT / "README.md": {"headline": to_markdown(headline())},
        ROOT / "docs" / "readings.md": {
            name: to_markdown(pd.DataFrame(rows)) for name, rows in effects.items()
        },
    }


def update() -> None:
    """Rewrite them all."""
    for path, own in blocks().items():
        fill(path, own)


if __name__ == "__main__":
    update()
