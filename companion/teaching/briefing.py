"""Showing what the model of readers foresees, and what blind readers said."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

import evsum
from companion.teaching.labs import Part
from evsum.beyond.briefing.candidates import Candidates
from evsum.beyond.briefing.defects import Critic
from evsum.beyond.briefing.planning import Fines
from evsum.beyond.briefing.profile import Profile
from evsum.budget import Mode
from evsum.running.summary import Summary
from evsum.running.systems import SYSTEMS
from evsum.text import Cluster


def risks(summary: Summary) -> Iterator[dict[str, float]]:
    """For each sentence of a summary, the risk of each defect that it can have."""
    critic = Critic(Candidates(summary.sentences, Profile(summary.cluster)))
    yield {
        "debris": critic.debris[0],
        "opening": critic.opening[0],
        "dangling": critic.dangling_opening[0],
    }
    for n in range(1, len(summary.sentences)):
        in_context = critic.after(np.array([range(n)]))
        own = {defect: values[0, n] for defect, values in in_context.items()}
        yield {"debris": critic.debris[n]} | own


def complaints(summary: Summary) -> pd.DataFrame:
    """Each sentence of a summary, with its likeliest defect and the chance of that."""
    rows = []
    for sentence, own in zip(summary.sentences, risks(summary), strict=True):
        defect = max(own, key=own.__getitem__)
        rows.append((sentence.text, defect, f"{1 - np.exp(-own[defect]):.0%}"))
    return pd.DataFrame(rows, columns=["sentence", "likeliest defect", "its chance"])


def one_fine_at_a_time(cluster: Cluster) -> pd.DataFrame:
    """How a summary changes as the fines are brought in, each on top of the last."""
    fines = Fines().scaled(0)
    rows = []
    before: list[str] = []
    for name in ["none", *Fines._fields]:
        if name != "none":
            fines = fines._replace(**{name: getattr(Fines(), name)})
        system = replace(SYSTEMS["learned"], fines=fines)
        lines = evsum.summarize(cluster, system=system).text.splitlines()
        rows.append((name, "no change" if lines == before else " ".join(lines)))
        before = lines
    return pd.DataFrame(rows, columns=["fine added", "the summary"])


def readings(data: str | Path, name: str = "readings") -> pd.DataFrame:
    """The blind readers' verdicts: a row for each critic, story and system."""
    path = Path(data, "briefing", f"{name}.csv")
    return pd.read_csv(path, comment="#", keep_default_na=False)


def verdicts(read: pd.DataFrame) -> pd.DataFrame:
    """For each system, the share of its summaries that are fit to send, and more."""
    by_system = read.groupby("system", sort=False)
    by_kind = read.pivot_table("send", "system", "kind", sort=False)
    table = pd.DataFrame({"fit to send": by_system.send.mean()}).join(by_kind)
    for defect in ("dangling", "repeat", "filler", "missing"):
        table[defect] = read.defects.str.contains(defect).groupby(read.system).mean()
    shares = table.map("{:.0%}".format)
    return shares.assign(words=by_system.words.mean().round().astype(int)).reset_index()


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
