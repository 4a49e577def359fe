"""What was learned, in sentences that are put together from the verdicts."""

import inspect
from collections import defaultdict
from collections.abc import Iterable, Mapping

from companion.replication.answers import Answer
from companion.replication.record import WIDER_LENGTH
from companion.replication.rule import (
    ALPHA,
    DEPENDS,
    FAILS,
    HOLDS,
    MARGIN,
    NO_DIFFERENCE,
    OPEN,
    finding,
)
from companion.teaching.verdicts import tested

Answers = Mapping[str, Answer]
RULE = "05-rouge-and-significance.ipynb#The-rule-behind-the-verdicts"
CHOSEN = "../docs/readings.md#what-was-chosen-when"
UNSUPPORTED = "unsupported"  # some readings are against the claim, and none is for it
# Ways to say each finding. The braces take the things of which it was found.
EVENTS = {
    HOLDS: "events win under {} greedy",
    FAILS: "events lose under {} greedy",
    NO_DIFFERENCE: "the two are level under {} greedy",
    OPEN: "neither clearly wins under {} greedy",
}
REDUNDANCY = {
    HOLDS: "is shown to {}",
    FAILS: "does not {}",
    NO_DIFFERENCE: "does too little to {}",
    DEPENDS: "is shown under some readings only to {}",
    OPEN: "is not shown to {}",
    UNSUPPORTED: "is under no reading shown to {}",
}
SUPPORT = {
    HOLDS: "we confirm {}",
    FAILS: "we refute {}",
    NO_DIFFERENCE: "we find no effect behind {}",
    DEPENDS: "only some readings show {}",
    OPEN: "we cannot confirm {}",
    UNSUPPORTED: "some readings refute, and none supports, {}",
}
GRAPH = {
    HOLDS: "beats {}",
    FAILS: "loses to {}",
    NO_DIFFERENCE: "is level with {}",
    OPEN: "has no clear lead over {}",
}
DESIGN = {
    HOLDS: "it helps to {}",
    FAILS: "it hurts to {}",
    NO_DIFFERENCE: "it makes no difference to {}",
    DEPENDS: "under some readings it helps to {}",
    OPEN: "it does not clearly help to {}",
    UNSUPPORTED: "under no reading does it help to {}",
}


def listed(items: Iterable[str], last: str = " and ") -> str:
    """`a`, `a and b`, or `a, b and c`."""
    *others, final = items
    return f"{', '.join(others)}{last}{final}" if others else final


def clauses(found: Mapping[str, str], wording: Mapping[str, str]) -> str:
    """A clause for each finding, which names all the things that it was found of."""
    groups = defaultdict(list)
    for thing, word in found.items():
        groups[word].append(thing)
    parts = [
        wording[word].format(listed(own, last=" or " if word == OPEN else " and "))
        for word, own in groups.items()
    ]
    if len(parts) == 2:
        return (", but " if HOLDS in groups else ", and ").join(parts)
    return "; ".join(parts)


def gist(answer: Answer) -> str:
    """The verdict. But one that depends is unsupported, if no reading holds."""
    [(_, verdict)] = tested([answer])
    holds = HOLDS in map(finding, verdict.estimates.values())
    return UNSUPPORTED if verdict.word == DEPENDS and not holds else verdict.word


def link(answer: Answer) -> str:
    """A claim's id, as a link to its evidence."""
    return f"[{answer.claim.id}]({answer.claim.evidence})"


def on_claims(
    answers: Answers, things: Mapping[str, str], wording: Mapping[str, str]
) -> str:
    """Clauses on the verdicts of some claims, each named by a phrase of its own."""
    found = {
        f"{thing} ({link(answers[id])})": gist(answers[id])
        for id, thing in things.items()
    }
    return clauses(found, wording)


def under(answers: Answers, id: str, reading: str) -> str:
    """What the wider test finds of a claim under one reading."""
    [(_, verdict)] = tested([answers[id]])
    return finding(verdict.estimates[reading])


def events_against_words(answers: Answers) -> str:
    """F1 to F3."""
    selectors = {"F1": "static", "F2": "adaptive", "F3": "modified"}
    units = {"main": "a document", "tf per sentence": "a sentence"}
    units["tf per cluster"] = "the cluster"
    found = {
        unit: {name: under(answers, id, reading) for id, name in selectors.items()}
        for reading, unit in units.items()
    }
    parts = {unit: clauses(own, EVENTS) for unit, own in found.items()}
    parts = {
        unit: part.replace(listed(selectors.values()), "any")
        for unit, part in parts.items()
    }
    turns = "depends" if len(set(parts.values())) > 1 else "does not depend"
    cases = "; ".join(f"within {unit}, {part}" for unit, part in parts.items())
    links = ", ".join(link(answers[id]) for id in selectors)
    return (
        f"Whether events beat words {turns} on where tf is counted: {cases} ({links})."
    )


def graph_against_centroid(answers: Answers) -> str:
    """X1."""
    rivals = {
        "Centroid with word weights alone": "main",
        "the full Centroid, which also favours early sentences": "position in Centroid",
    }
    found = {rival: under(answers, "X1", reading) for rival, reading in rivals.items()}
    return f"Xu's event graph {clauses(found, GRAPH)} ({link(answers['X1'])})."


def learned(answers: Answers) -> list[str]:
    """The wider test's findings, in five sentences of Markdown."""
    redundancy = {
        "F4": "help events",
        "F9": "improve their standing against words",
        "F5": "harm words",
    }
    others = {
        "F6": "that modified greedy beats static on events",
        "F10": "that events gain more in longer summaries",
        "F7": "that modified beats static on words",
        "F8": "that modified beats adaptive",
        "F11": "that events suit one-event stories best",
    }
    design = {
        "X4": "rank single names and verbs rather than whole events",
        "X5": "rank them rather than whole sentences",
        "X3": "split the weights of links, on average",
        "X2": "add frequent nouns",
    }
    return [
        events_against_words(answers),
        f"Avoiding repetition, by adaptive greedy, "
        f"{on_claims(answers, redundancy, REDUNDANCY)}.",
        f"Of Filatova's other claims, {on_claims(answers, others, SUPPORT)}.",
        graph_against_centroid(answers),
        f"Within the graph, {on_claims(answers, design, DESIGN)}.",
    ]


def numbered(answers: Answers) -> str:
    """The five sentences, as a list."""
    return "\n".join(f"{n}. {text}" for n, text in enumerate(learned(answers), 1))


def clusters(answers: Answers, id: str) -> int:
    """On how many wider clusters a claim was tested."""
    [(_, verdict)] = tested([answers[id]])
    return verdict.main.n


def heading(answers: Answers) -> str:
    """What stands above the five sentences."""
    return f"What we learned from a wider test, on {clusters(answers, 'F1')} clusters"


def key(answers: Answers) -> str:
    """What the columns and the verdicts of the table of claims mean."""
    return inspect.cleandoc(f"""
    - **Published** and **Reproduced** are the paper's own statistic on its own data:
      DUC 2001's 30 test clusters and, for X3, also DUC 2004's 50. We average Filatova's
      shares of clusters over her four lengths (F10: over three tables), and assume that
      her ROUGE is ROUGE-1; *lead* is wins less losses, in
      points. Decimals are gaps in mean ROUGE-1, which we also use where the paper has
      no figure. Brackets hold our 95% intervals.
    - The answer is *yes* if that whole interval is on the claim's side, and *no* if it
      is on the other. If it touches or spans zero, the answer only *leans*, or is
      *even*.
    - The **Wider test** is the gap in mean ROUGE-1, in the claim's favour, on
      {clusters(answers, "F1")} DUC clusters outside that test set, at
      {WIDER_LENGTH} words (F10: on
      {clusters(answers, "F10")}, at two lengths). Neither paper gives its ROUGE
      settings. We stem and drop stop words for Filatova, and do neither for Xu.
    - A claim *holds* or *fails* if a t-test tells the gap from zero at p < {ALPHA},
      however small the gap. If not, there is *no difference* if an equivalence test
      puts it within ±{MARGIN}. Otherwise the claim is *open*, which does not mean
      false. It *depends* if another reading gives another verdict, and a
      significantly different gap.
    - Each p is corrected by Holm's method for the {len(tested(answers.values()))}
      testable claims, which can make several equal. The intervals are not corrected,
      so one can miss zero while the claim stays open.
    - [The rule]({RULE}) and the readings were fixed before the wider test was run,
      though [some scores on DUC 2004 were known]({CHOSEN}).
    """)
