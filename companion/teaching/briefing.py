"""Showing what the model of readers foresees, and what blind readers said."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

import evsum
from companion.teaching.labs import Part
from evsum.beyond.briefing import reader
from evsum.beyond.briefing.candidates import Candidates
from evsum.beyond.briefing.planning import Penalties
from evsum.beyond.briefing.reader import Defects, Reader, context
from evsum.budget import Mode
from evsum.running.summary import Summary
from evsum.running.systems import SYSTEMS
from evsum.text import Cluster


def complaints(summary: Summary) -> pd.DataFrame:
    """Each sentence of a summary, with its likeliest defect and the chance of that."""
    rows = {each.source: row for row, each in enumerate(summary.matrix.sentences)}
    chosen = [rows[sentence.source] for sentence in summary.sentences]
    candidates = Candidates(summary.cluster, summary.matrix, chosen)
    model = Reader(candidates)
    table = []
    for n, sentence in enumerate(summary.sentences):
        risks = model.risks(context(np.array([range(n)], int), candidates))[0, :, n]
        chance = 1 - np.exp(-risks.max())
        table.append((sentence.text, Defects._fields[risks.argmax()], f"{chance:.0%}"))
    return pd.DataFrame(table, columns=["sentence", "likeliest defect", "its chance"])


def signs_of_facts(names: Mapping[str, str]) -> pd.DataFrame:
    """The fitted weight of some evidence for facts, under plainer names."""
    weights = dict(zip(reader.EVIDENCE, reader.shipped()[0], strict=True))
    rows = [(meaning, f"{weights[name]:+.2f}") for name, meaning in names.items()]
    return pd.DataFrame(rows, columns=["evidence", "weight"])


def one_penalty_at_a_time(cluster: Cluster) -> pd.DataFrame:
    """How a summary changes as the penalties come in, each on top of the last."""
    penalties = Penalties().scaled(0)
    rows = []
    before: list[str] = []
    for name in ["none", *Penalties._fields]:
        if name != "none":
            penalties = penalties._replace(**{name: getattr(Penalties(), name)})
        system = replace(SYSTEMS["learned"], penalties=penalties)
        lines = evsum.summarize(cluster, system=system).text.splitlines()
        rows.append((name, "no change" if lines == before else " ".join(lines)))
        before = lines
    return pd.DataFrame(rows, columns=["penalty added", "the summary"])


def recorded(data: str | Path, name: str) -> pd.DataFrame:
    """`readings`, the blind readers' verdicts; or `held-out`, the scores in facts."""
    path = Path(data, "briefing", f"{name}.csv")
    return pd.read_csv(path, comment="#").fillna({"defects": ""})


def verdicts(read: pd.DataFrame) -> pd.DataFrame:
    """For each system, how its summaries were ranked, and what was wrong with them."""
    by_system = read.groupby("system", sort=False)
    table = pd.DataFrame({"ranked above the opening": by_system.above.mean()})
    table = table.join(read.pivot_table("above", "system", "kind", sort=False))
    table["fit to send"] = by_system.send.mean()
    for defect in ("dangling", "repeat", "missing"):
        table[defect] = read.defects.str.contains(defect).groupby(read.system).mean()
    shares = table.map("{:.0%}".format, na_action="ignore").fillna("")
    return shares.assign(words=by_system.words.mean().round().astype(int)).reset_index()


def facts_by_input(scores: pd.DataFrame) -> pd.DataFrame:
    """Each system's mean facts for each input, with slashes between the corpora."""
    means = scores.groupby(["input", "system", "kind"], sort=False).facts.mean()
    cells = means.map("{:.2f}".format).groupby(["input", "system"], sort=False)
    return (
        cells.agg(" / ".join)
        .unstack(sort=False)
        .rename_axis(columns=None)
        .reset_index()
    )


def view(
    cluster: Cluster, words: int, budget: Mode, caution: float, query: str
) -> Iterator[Part]:
    """A summary of one story, and what the model of readers expects of it."""
    system = f"learned:caution={caution}"
    summary = evsum.summarize(
        cluster, words, system, budget=budget, query=query or None
    )
    caption = f"The summary, in {len(summary.text.split())} words"
    yield Part(caption, complaints(summary), "beyond-lab")
