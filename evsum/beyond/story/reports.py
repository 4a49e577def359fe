"""A report: an event as one clause of one sentence gives it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from evsum.beyond.story import dates
from evsum.beyond.story.clauses import NEGATIONS, Clause, asserted
from evsum.beyond.story.doubts import DOUBTS, is_doubtful
from evsum.beyond.story.entities import Entity, Mention
from evsum.beyond.story.names import word_set
from evsum.beyond.story.quotations import QUOTATION, quoted_words
from evsum.beyond.story.roles import (
    QUANTITIES,
    Words,
    agent_of,
    phrase,
    roles_of,
    top_of,
    turned_round,
)
from evsum.beyond.story.setting import place_of, time_of, time_phrases
from evsum.tagging.parsing import Word
from evsum.text import Document, Sentence

STATES = word_set("be have seem appear mean include look sound need want like know do")
HEDGES = DOUBTS | NEGATIONS | word_set("almost nearly again")


@dataclass(frozen=True)
class Span(Mention):
    """A stretch of a sentence, and the entity that it names, if any."""

    entity: Entity | None = None


@dataclass(frozen=True)
class Parsed:
    """A sentence, its words, and the entities that they help to name."""

    sentence: Sentence
    words: Words
    named: Mapping[Word, Entity]

    def span(self, words: Words) -> Span:
        """Where some neighbouring words stand, with all of any quotation they cut."""
        start, end = words[0].start, words[-1].end
        for found in QUOTATION.finditer(self.sentence.text):
            if found.start() < end and start < found.end():
                start, end = min(start, found.start()), max(end, found.end())
        return Span(self.sentence, start, end, self.named.get(top_of(words)))

    def element(self, word: Word) -> str:
        """A word's entity, or its lemma with any particle: `step down`."""
        if word in self.named:
            return self.named[word].name
        return " ".join(each.lemma for each in [word, *word.dependents("prt")])

    def is_main_noun(self, word: Word) -> bool:
        """Whether a word is a name, or a noun that heads its phrase and is no time."""
        if word in self.named:
            return word.label != "NORP"
        is_noun = word.tag.startswith("NN") and word.text.isalpha()
        return is_noun and word.dep != "compound" and word.label not in QUANTITIES

    def gist(self, words: Words) -> tuple[str, ...]:
        """Words as elements, without articles, punctuation or a person's title."""
        kept = [
            self.element(word)
            for word in words
            if word.lemma not in ("a", "an", "the")
            and word.dep != "punct"
            and not (word.head.label == "PERSON" and word.dep in ("compound", "amod"))
        ]
        return tuple(element for element, _ in groupby(kept))


@dataclass(frozen=True)
class Report:
    """What one clause says: as spans to show, and as lemmas to compare."""

    sentence: Sentence
    document: Document
    spans: Mapping[str, Span]  # who, action, whom, when, where, speaker: those it has
    is_past: bool
    verb: str
    mood: str  # what keeps it from being a plain fact, such as "may not"
    doer: tuple[str, ...]
    rest: tuple[str, ...]  # whom it is done to, and all that follows
    nouns: tuple[str, ...]
    names: frozenset[Entity]  # in all of its sentence
    period: str | None = None


def direction(clause: Clause) -> int:
    """Where a tense looks: back, ahead, or either way, as `meets` and `could` do."""
    if clause.is_past:
        return -1
    return int(clause.modal not in ("", "could", "would"))


def dated(report: Report, clause: Clause, times: Sequence[Span]) -> Report:
    """A report with its date, given the times that were last mentioned."""
    if not (when := report.spans.get("when")):
        return report
    today = report.document.date
    context = dates.Context(today, report.document.date_is_utc, direction=-1)
    earlier = [t for t in times if t.sentence != when.sentence or t.end < when.start]
    recent = frozenset(dates.period(time.text, context) for time in earlier)
    context = context._replace(direction=direction(clause), recent=recent)
    period = dates.period(when.text, context)
    is_ahead = period and today and period > str(today)
    return report if is_ahead and clause.is_past else replace(report, period=period)


def report(clause: Clause, parsed: Parsed, document: Document) -> Report | None:
    """What a clause reports, if its roles say the same without the other words."""
    time, place = time_of(clause), place_of(clause, parsed.named)
    written = roles_of(clause, {*time, *place})
    if is_doubtful(clause, written):
        return None
    roles = turned_round(clause, written)
    parts = roles._asdict() | {
        "when": time,
        "where": place[1:] if place and place[0].lemma in ("in", "at") else place,
        "speaker": clause.speaker and phrase(clause.speaker),
    }
    spans = {role: parsed.span(own) for role, own in parts.items() if own}
    marks = sorted((spans[r].start, spans[r].end) for r in roles._fields if r in spans)
    if any(one[1] > other[0] for one, other in pairwise(marks)):
        return None  # a quotation runs from one role into the next
    doer, rest = written.who, [word for word in written.whom if word not in time]
    if clause.is_passive:
        agent = agent_of(clause)
        by = [word.head for word in agent]
        doer, rest = agent, [*doer, *(w for w in rest if w not in [*by, *agent])]
    hedges = [
        w.lemma for w in written.action[:-1] if w.tag == "MD" or w.lemma in HEDGES
    ]
    nouns = filter(parsed.is_main_noun, [*written.who, *written.whom, *place])
    return Report(
        parsed.sentence,
        document,
        spans,
        is_past=clause.is_past,
        verb=parsed.element(clause.verb),
        mood=" ".join(hedges),
        doer=parsed.gist(doer),
        rest=parsed.gist(rest),
        nouns=tuple(dict.fromkeys(map(parsed.element, nouns))),
        names=frozenset(filter(None, map(parsed.named.get, parsed.words))),
    )


def reports_in(document: Document, text: Sequence[Parsed]) -> Iterator[Report]:
    """An article's reports, in reading order. What it quotes is not its own report."""
    quoted = quoted_words(document.sentences, [parsed.words for parsed in text])
    previous: list[Span] = []
    for parsed in text:
        times = [parsed.span(time) for time in time_phrases(parsed.words)]
        for clause in asserted(parsed.words):
            is_own = clause.verb not in quoted and clause.verb.lemma not in STATES
            if is_own and (found := report(clause, parsed, document)):
                yield dated(found, clause, previous + times)
        previous = times or previous
