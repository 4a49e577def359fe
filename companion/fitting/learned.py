"""Fit `learned` on DUC 2001 training, 2002 and 2003, and write evsum/resources/learned.tsv.

Usage: python -m companion.fitting.learned DUC [--check]     (--check cross-validates, and writes nothing)
"""

import random
import re
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import pandas as pd
from threadpoolctl import threadpool_limits

from evsum.beyond.learned import concepts as learned
from evsum.budget import Budget
from evsum.corpora import duc
from evsum.corpora.reading import read_text
from evsum.errors import EvsumError
from evsum.evaluation.protocols import protocol
from evsum.saving import save
from evsum.summary import summarizer
from evsum.systems import system
from evsum.text import Cluster, Reference

ABSTRACT = re.compile(r'DOCREF="\s*([^"]+?)\s*"[^>]*>(.*?)</SUM>', re.DOTALL)
FOLDS, STRAYS = (
    4,
    (2, 4, 8, 16, 32),
)  # articles on other stories, as a search engine might return
UNUSED = {"1 of the articles", "3 of the articles"}  # checked, but not fitted on


def abstracts(folder: Path) -> dict[str, list[Reference]]:
    """DUC 2001 and 2002 also have abstracts of single articles, in files named `perdocs`."""
    found: dict[str, set[str]] = {}
    for path in (
        place / file
        for place, files in duc.walk(folder)
        for file in files
        if file.lower() == "perdocs"
    ):
        for name, text in ABSTRACT.findall(read_text(path)):
            found.setdefault(name.upper(), set()).add(" ".join(text.split()))
    return {
        name: [Reference(text, 100) for text in sorted(texts)]
        for name, texts in found.items()
    }


def cases(folder: Path) -> Iterator[tuple[str, Cluster]]:
    """Each fitting cluster whole, in parts, among strays, and as articles with their own abstracts, under its id."""
    if not (corpora := duc.fitting(folder)):
        raise EvsumError(f"{folder} holds none of DUC 2001 training, 2002 and 2003")
    own, stories = (
        abstracts(folder),
        [(corpus.name, cluster) for corpus in corpora for cluster in corpus],
    )
    for name, cluster in stories:
        yield name, cluster
        draw, articles = random.Random(cluster.id), cluster.documents
        for size in (size for size in (1, 2, 3, 5) if size < len(articles)):
            yield (
                f"{size} of the articles",
                replace(cluster, documents=tuple(draw.sample(articles, size))),
            )
        for article in [article for article in articles if article.id in own][:5]:
            yield (
                "an article alone",
                Cluster(cluster.id, (article,), tuple(own[article.id])),
            )
        others = [
            draw.choice(other.documents) for _, other in stories if other is not cluster
        ]
        strays = draw.sample(others, min(len(others), draw.choice(STRAYS)))
        yield (
            "among strays",
            replace(
                cluster,
                documents=tuple({d.id: d for d in [*strays, *articles]}.values()),
            ),
        )


def check(found: list[tuple[str, Cluster]]) -> pd.DataFrame:
    """Mean recall in percent, where each story is summarized by a model that never saw it."""
    fold = {
        id: n % FOLDS
        for n, id in enumerate(sorted({cluster.id for _, cluster in found}))
    }
    rows = []
    for held_out in range(FOLDS):
        model = learned.fit(
            c for kind, c in found if fold[c.id] != held_out and kind not in UNUSED
        )
        unseen = replace(
            system("learned"), concepts=partial(learned.learned, model=model)
        )
        systems = {
            "lead": system("lead"),
            "learned": unseen,
            "trimmed": replace(unseen, trim=True),
        }
        for kind, cluster in (case for case in found if fold[case[1].id] == held_out):
            summarize, lengths = (
                summarizer(cluster),
                {r.words or 100 for r in cluster.references} - {10},
            )
            for words in lengths if kind.startswith("duc") else [100]:
                for name, each in systems.items():
                    text, references = (
                        summarize(each, Budget(words)).text,
                        cluster.references_for(words),
                    )
                    scores = protocol("hong2014").score(
                        text, references, Budget(words), ["rouge-1", "rouge-2"]
                    )
                    rows += [
                        (kind, words, name, metric, 100 * score.recall)
                        for metric, score in scores.items()
                    ]
    table = pd.DataFrame(rows, columns=["input", "words", "system", "metric", "recall"])
    return table.pivot_table("recall", ["input", "words"], ["system", "metric"]).round(
        1
    )


def main(folder: Path, target: Path = learned.COEFFICIENTS) -> None:
    """Fit on every case, and save the model."""
    model = learned.fit(
        cluster for kind, cluster in cases(folder) if kind not in UNUSED
    )
    save(target, learned.as_text(model).encode())


if __name__ == "__main__":
    try:
        with threadpool_limits(1):  # so that sums are taken in one order
            match sys.argv[1:]:
                case [folder, "--check"]:
                    print(check(list(cases(Path(folder)))).to_string())
                case [folder] if folder:
                    main(Path(folder))
                case _:
                    sys.exit("give the folder that holds DUC: make fit DUC=DIR")
    except EvsumError as error:
        sys.exit(str(error))
