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
from evsum.beyond.story.setting import (
    is_old_speech,
    lemmas,
    place_of,
    time_of,
    time_phrases,
)
from evsum.tagging.parsing import Word
from evsum.text import Document, Sentence

STATES = word_set("be have seem appear mean include look sound need want like know do")
GRAMMAR = word_set("aux auxpass agent cc det mark prep punct")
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
        is_noun_phrase = top_of(words) is words[-1] and words[-1].tag[0] == "N"
        entity = self.named.get(words[-1]) if is_noun_phrase else None
        return Span(self.sentence, start, end, entity)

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

    def details(self, clause: Clause, time: Words) -> frozenset[str]:
        """The words around a verb, with their number. Dates are compared apart."""
        parts = [part for part in clause.verb.children if part.dep != "conj"]
        return frozenset(
            word.text if word.tag == "NNS" else self.element(word)
            for part in [clause.subject, *parts]
            for word in part.subtree()
            if word.dep not in GRAMMAR and not (word in time and word.label == "DATE")
        )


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
    details: frozenset[str]  # all that may tell it from a report with the same roles
    time: str
    period: str | None = None


def direction(clause: Clause) -> int:
    """Where a tense looks: back, ahead, or either way, as `meets` and `could` do."""
    if clause.modal in ("could", "would"):
        return 0
    return -1 if clause.is_past else int(bool(clause.modal))


def dated(report: Report, clause: Clause, context: dates.Context) -> Report:
    """A report with its date. What is over cannot be later than its article."""
    if not (when := report.spans.get("when")):
        return report
    if clause.speaker and is_old_speech(clause.verb.sentence):
        context = context._replace(today=None)  # its `next year` may count from then
    period = dates.period(when.text, context._replace(direction=direction(clause)))
    is_ahead = period and context.today and period > str(context.today)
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
        time=lemmas(time),
        details=parsed.details(clause, time),
    )


def reports_in(document: Document, text: Sequence[Parsed]) -> Iterator[Report]:
    """An article's reports, in reading order. What it quotes is not its own report."""
    quoted = quoted_words(document.sentences, [parsed.words for parsed in text])
    context = dates.Context(document.date, document.date_is_utc, direction=-1)
    previous: set[str | None] = set()
    for parsed in text:
        spans = map(parsed.span, time_phrases(parsed.words))
        times = {span.end: dates.period(span.text, context) for span in spans}
        for clause in asserted(parsed.words):
            is_own = clause.verb not in quoted and clause.verb.lemma not in STATES
            if is_own and (found := report(clause, parsed, document)):
                start = found.spans.get("when", found.spans["action"]).start
                recent = previous | {times[end] for end in times if end < start}
                yield dated(found, clause, context._replace(recent=recent))
        # A sentence that gives no time may have moved to an unknown one.
        previous = set(times.values()) or previous | {None}
