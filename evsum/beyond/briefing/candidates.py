"""Some sentences of a story, as arrays: what each holds, needs and shares."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import combinations

import numpy as np

from evsum.beyond.briefing.needs import KINDS, needs
from evsum.beyond.briefing.profile import Profile, cosine
from evsum.language import stems, stop_words, words
from evsum.text import Sentence


class Candidates:
    """The sentences that a summary is chosen from. Each is known by its number."""

    def __init__(self, sentences: Sequence[Sentence], story: Profile) -> None:
        self.sentences = sentences
        self.story = story
        self.words = [words(s.text, story.language) for s in sentences]
        stop = stop_words(story.language)
        self.stems = [
            set(stems([word for word in own if word not in stop], story.language))
            for own in self.words
        ]
        self.needs = [needs(sentence, story) for sentence in sentences]
        needed = {need.stem for own in self.needs for need in own}
        self.vocabulary = sorted(needed.union(*self.stems))
        self.column = {stem: place for place, stem in enumerate(self.vocabulary)}
        self.positions = np.array([sentence.position for sentence in sentences])
        self.lengths = np.array([len(own) for own in self.words])
        ids = [sentence.document for sentence in sentences]
        self.article_ids, self.article = np.unique(ids, return_inverse=True)

    def __len__(self) -> int:
        return len(self.sentences)

    @cached_property
    def holds(self) -> np.ndarray:
        """Candidates by stems: 1 where a candidate holds the stem."""
        matrix = np.zeros((len(self), len(self.vocabulary)))
        for row, own in enumerate(self.stems):
            matrix[row, [self.column[stem] for stem in own]] = 1
        return matrix

    @cached_property
    def wants(self) -> tuple[np.ndarray, np.ndarray]:
        """The columns of the needed stems; and those stems by kinds by candidates."""
        columns = sorted({self.column[need.stem] for own in self.needs for need in own})
        place = {column: n for n, column in enumerate(columns)}
        wanted = np.zeros((len(columns), len(KINDS), len(self)))
        for candidate, own in enumerate(self.needs):
            for need in own:
                stem = place[self.column[need.stem]]
                wanted[stem, KINDS.index(need.kind), candidate] = 1
        return np.array(columns, int), wanted

    @cached_property
    def spread(self) -> np.ndarray:
        """For each stem, the share of the other articles that hold it."""
        holders = np.array([self.story.in_articles[s] for s in self.vocabulary])
        return (holders - 1).clip(0) / max(1, len(self.story.articles) - 1)

    @cached_property
    def news(self) -> np.ndarray:
        """For each stem, its share of the main news."""
        return np.array([self.story.main_news.get(s, 0) for s in self.vocabulary])

    @cached_property
    def shared(self) -> np.ndarray:
        """How many stems each two candidates have in common."""
        return self.holds @ self.holds.T

    @cached_property
    def sizes(self) -> np.ndarray:
        """How many stems each candidate has."""
        return self.shared.diagonal().clip(1)

    @cached_property
    def overlap(self) -> np.ndarray:
        """The share of each two candidates' stems that they have in common."""
        return 2 * self.shared / np.add.outer(self.sizes, self.sizes)

    @cached_property
    def follows(self) -> np.ndarray:
        """Whether the column's sentence comes right after the row's in its article."""
        number = {sentence.text: n for n, sentence in enumerate(self.sentences)}
        matrix = np.zeros((len(self), len(self)), bool)
        for column, sentence in enumerate(self.sentences):
            earlier = self.story.before(sentence)
            if earlier and earlier[-1] in number:
                matrix[number[earlier[-1]], column] = True
        return matrix

    @cached_property
    def kinship(self) -> np.ndarray:
        """The cosine between each two candidates' articles."""
        keywords = [self.story.article[id].keywords for id in self.article_ids]
        cosines = np.eye(len(keywords))
        for a, b in combinations(range(len(keywords)), 2):
            cosines[a, b] = cosines[b, a] = cosine(keywords[a], keywords[b])
        return cosines[np.ix_(self.article, self.article)]

    @cached_property
    def days(self) -> np.ndarray:
        """How many days later the column's article is than the row's; 0 if unknown."""
        dates = [self.story.documents[s.document].date for s in self.sentences]
        ordinals = np.array([date.toordinal() if date else np.nan for date in dates])
        return np.nan_to_num(ordinals - ordinals[:, None])

    @cached_property
    def later_articles(self) -> np.ndarray:
        """For each candidate, the share of the story's articles with a later date."""
        documents = self.story.documents
        dates = sorted(d.date for d in documents.values() if d.date)
        own = [documents[sentence.document].date for sentence in self.sentences]
        later = [len(dates) - bisect_right(dates, date) if date else 0 for date in own]
        return np.array(later) / len(documents)
