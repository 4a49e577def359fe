"""How far two events say the same, though their reports did not merge."""

from collections.abc import Iterable, Set

from evsum.beyond.story.events import Event, times_agree
from evsum.beyond.story.verbs import synonyms
from evsum.language import content_words, roots

RIVALS = 80  # the heaviest events, among which retellings are looked for
BY_CHANCE = 0.15  # any two events of one story may be this alike
RETELLING = 0.6  # an event this like another has nothing new to say
ONE_OCCASION = 0.5  # the least likeness for one doer or act, at one time or object
ONE_SENTENCE = 0.3  # the least likeness of two events from one sentence


class Gist:
    """What an event says, in stems, for telling whether another says the same."""

    def __init__(self, event: Event) -> None:
        self.report = report = event.reports[0]
        self.time = event.time
        self.when = event.when
        self.object = report.roles.whom_key
        self.stems = stems_of(report.content)
        self.names = stems_of(set(report.names) - {report.where or ""})
        self.doer = stems_of(filter(None, [report.roles.who_key]))
        self.any_wording = stems_of(synonyms(report.verb)).union(
            *(stems_of(each.content) for each in event.reports)
        )
        self.context = set(roots(content_words(report.sentence.text)))

    def is_one_doer(self, other: "Gist") -> bool:
        """Whether both may have one doer: a passive may leave it out."""
        return not (self.doer and other.doer) or self.doer == other.doer

    def has_verb_of(self, other: "Gist") -> bool:
        """Whether their verbs can mean the same."""
        return other.report.verb in synonyms(self.report.verb)

    def likeness(self, other: "Gist") -> float:
        """From 0 to 1: by their own words, their sentences, or one doer and verb."""
        shares = [
            share(self.stems, other.any_wording),
            share(other.stems, self.any_wording),
        ]
        found = [max(shares) * sum(shares) / 2]
        if self.report.sentence == other.report.sentence:
            found.append(ONE_SENTENCE)
        else:
            found.append(share(*sorted([self.context, other.context], key=len)))
        if not self.names <= other.any_wording | other.context:
            found = [value / 2 for value in found]  # it brings in someone new
        # Two doers may be one, if either is only described: "the champion".
        are_named = self.doer <= self.names and other.doer <= other.names
        is_one_act = self.has_verb_of(other) and (
            self.is_one_doer(other) or not are_named
        )
        if is_one_act:
            found.append(max(shares))
        is_one_time = self.when and self.when == other.when
        is_one_object = self.object and self.object == other.object
        if (is_one_act or self.doer == other.doer) and (is_one_time or is_one_object):
            found.append(ONE_OCCASION)
        return max(found) if times_agree(self.time, other.time) else max(found) / 2

    def novelty(self, told: "Gist") -> float:
        """How much of it is new once another is told, from 0 to 1."""
        new = (RETELLING - self.likeness(told)) / (RETELLING - BY_CHANCE)
        return min(max(new, 0), 1)

    def retells(self, other: "Gist") -> bool:
        """Whether it says what another does, with the same `not` or `may`."""
        is_like = self.has_verb_of(other)
        is_as_true = self.report.mood == other.report.mood
        has_its_parts = self.is_one_doer(other) and self.names <= other.context
        return is_like and is_as_true and has_its_parts and not self.novelty(other)


def stems_of(content: Iterable[str]) -> set[str]:
    """Lemmas as stems, so that `kidnapping` is `kidnap`. A name is its last word."""
    return set(roots([each.split()[-1].lower() for each in content]))


def share(some: Set[str], others: Set[str]) -> float:
    """How much of one set is in another."""
    return len(some & others) / len(some) if some else 0
