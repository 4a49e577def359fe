"""Shortening a phrase without changing its claim, and writing its names in full."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from evsum.beyond.story.dates import MONTH
from evsum.beyond.story.entities import Naming
from evsum.tagging.parsing import Word
from evsum.text import Sentence
from newstext.rules import word_set

ASIDE_MARKS = (",", "(", "[", "--", "—", "–", ":", ";")
MARKS = (*ASIDE_MARKS, ")", "]", ".", "!", "-")
CLOSING_QUOTES = {'"': '"', "“": "”", "'": "'", "‘": "’", "`": "'"}
# A phrase is incomplete without what these words add to it.
BINDING = word_set(
    "of than not no without except only until against to into as between since"
)
# These only set the scene, so a verb can do without them.
SCENE_SETTING = word_set("in at during after amid despite following before while")


def first_word(head: Word) -> Word:
    """The word that opens a head's phrase."""
    while head.children and head.children[0].place < head.place:
        head = head.children[0]
    return head


def is_quote(word: Word) -> bool:
    """Whether a word is a quotation mark, and no apostrophe."""
    return word.text in ('"', "``", "''", "'", "`") and word.tag != "POS"


def parts_people(mark: Word, words: Sequence[Word]) -> bool:
    """Whether a comma stands between two people, once the second has lost a title."""
    place = words.index(mark)
    around = [word.label for word in words[max(place - 1, 0) : place + 2]]
    return mark.text == "," and around[::2] == ["PERSON", "PERSON"]


def tidied(words: Sequence[Word]) -> list[Word]:
    """Words without the punctuation that a deletion has left with nothing to mark."""
    places = {word.place for word in words}
    kept = [
        word
        for word in words
        if word.text not in MARKS
        or {word.place - 1, word.place + 1} <= places
        or parts_people(word, words)
    ]
    while kept and (kept[-1].text in MARKS or kept[-1].dep == "cc"):
        kept.pop()
    if len(kept) > 1 and is_quote(kept[-1]) and kept[-2].text in (",", "."):
        del kept[-2]
    return kept


def is_infinitive(word: Word) -> bool:
    """Whether a word is a verb with a `to`."""
    return any(helper.tag == "TO" for helper in word.dependents("aux"))


def is_optional(word: Word) -> bool:
    """Whether a statement stays whole and true if it ends before this word's phrase."""
    host, opener = word.head, first_word(word).lemma
    if word.place < host.place or host.dep == "advmod":  # as soon [as it rains]
        return False
    if is_infinitive(word):
        return False
    if word.dep == "advcl":
        return opener not in ("until", "than", "except", "without", "only")
    if word.dep in ("relcl", "acl"):  # but not "to the point [where ...]"
        is_content = word.dep == "acl" and opener == "that"
        return host.dep != "pobj" and host.lemma != "those" and not is_content
    if word.dep != "prep" or opener in BINDING:
        return False
    if word.dependent("pcomp") and opener not in ("after", "before", "despite"):
        return False  # joined Hale [in suing]
    if host.tag.startswith("NN"):  # but not "a focus [on ...]"
        return host.tag.startswith("NNP") or opener in SCENE_SETTING
    earlier = {
        each.dep for each in host.children if host.place < each.place < word.place
    }
    is_scene = opener in SCENE_SETTING and host.lemma not in ("put", "place", "keep")
    return "prep" in earlier or ("dobj" in earlier and is_scene)


def can_end(words: Sequence[Word], dropped: Word) -> bool:
    """Whether nothing that the earlier words need comes after an optional phrase."""
    end = first_word(dropped).place
    for word in words:
        is_cut_off = word.place < end <= word.head.place
        is_lost = word.head.place < end <= word.place
        is_spare = word.dep in ("punct", "cc", "conj", "npadvmod") or is_optional(word)
        if is_cut_off or (is_lost and not is_spare):
            return False
    return True


@dataclass(frozen=True)
class Parsed:
    """A sentence, its words, and the entities that they name."""

    sentence: Sentence
    words: Sequence[Word]
    named: Mapping[Word, Naming]

    def is_aside(self, word: Word) -> bool:
        """Whether a phrase is set off after its head: `Hale, who is 58,`."""
        needed = ("conj", "cc", "punct", "ccomp", "xcomp", "dobj", "pobj", "agent")
        if word.place < word.head.place or word.dep in needed:
            return False
        if is_infinitive(word) or word.label == word.head.label == "DATE":
            return False
        first = first_word(word)
        if first.tag == "CD" and re.fullmatch(MONTH, word.head.text.lower()):
            return False  # May 3, [1375 B.C.]
        before = self.words[first.place - 1]
        if is_quote(before):
            before = self.words[before.place - 1]
        is_verbs = word.head.tag.startswith("VB") or word.head.dep == "dobj"
        is_complement = is_verbs and word.dep == "prep"
        if is_complement and before.text in ASIDE_MARKS and self.ends_aside(before):
            return False  # accused Hale, 58, [of fraud]
        is_dash = before.text == "-" and before.end < first.start
        return is_dash or before.text in ASIDE_MARKS or first.text in ASIDE_MARKS

    def ends_aside(self, mark: Word) -> bool:
        """Whether a comma or a dash is the second of a pair around a noun's aside."""
        last = self.words[mark.place - 1]
        return any(
            word.dep in ("appos", "relcl", "acl") and self.is_aside(word)
            for word in [last, *last.ancestors()]
            if word.subtree()[-1].place <= mark.place
        )

    def full_name(self, word: Word) -> str | None:
        """The name to write for a word's mention, if that is safe and says more."""
        naming = self.named.get(word)
        if not naming or not naming.certain or naming.is_fuller:
            return None
        words, kind = naming.name.words, naming.entity.kind
        if words[-1].dep == "compound":  # the Hale report
            return None
        before = self.words[words[0].place - 1]
        has_article = before.lemma == "the"
        if before.end == words[0].start and not is_quote(before):  # anti-Hale
            return None
        lacks_article = naming.name.text.isupper() and not has_article  # joined NATO
        is_safe = {"PERSON": not has_article, "ORGANISATION": not lacks_article}.get(
            kind
        )
        return naming.entity.name if is_safe else None

    def is_epithet(self, word: Word) -> bool:
        """Whether a word only describes a named person: `former captain` Ellis."""
        naming = self.named.get(word.head)
        if not naming or naming.entity.kind != "PERSON":
            return False
        is_full = naming.certain and " " in naming.entity.name
        is_modifier = word.dep in ("compound", "amod", "nmod", "poss", "punct") or (
            word.dep == "det" and word.place + 1 < naming.name.words[0].place
        )
        is_before = word.subtree()[-1].place < naming.name.words[0].place
        is_head = naming.name.words[-1].dep != "compound"
        return is_full and is_head and is_modifier and is_before

    def phrase(self, head: Word) -> list[Word]:
        """A head and the words below it, but for asides and epithets."""
        words = [head]
        for word in words:
            naming = self.named.get(word)
            for child in word.children:
                is_same_name = naming and naming is self.named.get(child)
                if is_same_name or not (self.is_aside(child) or self.is_epithet(child)):
                    words.append(child)
        return sorted(words, key=lambda word: word.place)

    def shortened(self, words: Sequence[Word], most: int) -> list[Word]:
        """The longest opening of a phrase within `most` words, or else its shortest."""
        if len(words) <= most:
            return list(words)
        ends = [
            first_word(word).place
            for word in words
            if word not in self.named and is_optional(word) and can_end(words, word)
        ]
        openings = [
            [word for word in words if word.place < end] for end in sorted(ends)
        ]
        openings = [opening for opening in openings if opening] + [list(words)]
        fitting = [opening for opening in openings if len(opening) <= most]
        return tidied(fitting[-1] if fitting else openings[0])

    def referent(self, head: Word) -> Word:
        """The person whom a noun means, as in `its chief, Martin Hale`; or itself."""
        if head.tag == "NN" and not head.dependent("conj"):
            for word in head.dependents("appos"):
                if word in self.named and self.named[word].entity.kind == "PERSON":
                    return word
        return head

    def element(self, word: Word) -> str:
        """A word's lemma, or the entity that it helps to name."""
        naming = self.named.get(word)
        return naming.entity.name if naming else word.lemma

    def letter_before(self, word: Word) -> str:
        """The character before a word, if any."""
        return self.sentence.text[word.start - 1 : word.start]

    def opens(self, quote: Word) -> bool:
        """Whether a quotation mark opens its quotation."""
        return not self.letter_before(quote).strip(" (`")

    def written(self, words: Sequence[Word]) -> str:
        """Words as the sentence has them, with names in full and quotations closed."""
        words = tidied(words)
        closing = ""
        # spaCy reads the `` of newswire as two marks.
        quotes = [w for w in words if is_quote(w) and self.letter_before(w) != "`"]
        if len(quotes) % 2:
            odd = quotes[-1]
            if self.opens(odd) and not all(map(is_quote, words[words.index(odd) :])):
                mark = self.sentence.text[odd.start : odd.start + 2]
                closing = "''" if mark == "``" else CLOSING_QUOTES.get(mark[0], "")
            else:
                words = [w for w in words if not (is_quote(w) and w.place >= odd.place)]
        text, end = "", 0
        for word in words:
            spelling = self.sentence.text[word.start : word.end]
            if name := self.full_name(word):
                spelling = name if word is self.named[word].name.words[0] else ""
            is_attached = word.tag == "POS" or (is_quote(word) and not self.opens(word))
            if spelling and end != word.start and not is_attached:
                text += " "
            text += spelling
            end = word.end
        return " ".join(text.split()) + closing

    def role(self, words: Sequence[Word]) -> str:
        """A subject or an object as text: an entity's bare name, or a phrase."""
        first, *rest = words
        name = rest if first.lemma == "the" and rest else words
        naming = self.named.get(name[0])
        if naming and naming.certain and list(name) == list(naming.name.words):
            is_family = naming.entity.kind == "PERSON" and name is rest  # the Hales
            if not (naming.name.is_adjective or is_family or naming.is_fuller):
                return naming.entity.name
        return self.running(words)

    def running(self, words: Sequence[Word]) -> str:
        """Words as text, without the capital that only opened their sentence."""
        text, first = self.written(words), words[0]
        is_name = first in self.named or first.tag == "NNP"
        opens_a_title = len(words) > 1 and words[1].text.istitle() and first.tag != "DT"
        if is_name or opens_a_title or first.place or not first.text.istitle():
            return text
        return text[:1].lower() + text[1:]
