"""What `learned` knows about a gram: a function for each family of features.

Some families describe a gram. Others describe a mention, and a gram takes the mean
over its mentions. The names are those of the lines in resources/learned.tsv.
"""

from functools import lru_cache

import numpy as np

from evsum.beyond.learned.arrays import (
    count_distinct,
    group_means,
    group_sizes,
    offsets,
)
from evsum.beyond.learned.grams import Grams
from evsum.beyond.learned.mentions import Mentions
from evsum.beyond.learned.network import Features
from evsum.language import SPEECH_VERBS, idf, stems
from newstext import WEEKDAYS

NEARBY_DAYS = frozenset({"today", "yesterday", "tomorrow", "tonight"})
DAYS = NEARBY_DAYS | {day.lower() for day in WEEKDAYS}
PERSONAL = frozenset({"i", "we", "you", "me", "my", "our", "us", "your"})
STOP_WORD_IDF, OTHER_IDF = 2, 6  # typical values, for a language with no background
REACH = 3  # a mention's neighbours are this many words on either side
SMOOTHING = 0.01  # keeps a ratio finite where no two articles share a word
OPENING_WORDS = 10  # added to an offset, so that the first few words count alike
PASSED_TO_PAIRS = (
    "stop word",
    "idf",
    "capital",
    "number",
    "weekday",
    "mentions an article",
    "share of articles",
)


def describe(words: Grams, pairs: Grams) -> tuple[Features, Features]:
    """The features of each word, and each pair's own."""
    text = words.text
    context = placement(text) | centrality(text) | voice(text)
    return gram_features(words, context | looks(text)), gram_features(pairs, context)


def gram_features(grams: Grams, of_mentions: Features) -> Features:
    """Every family that describes a gram, and the means over its mentions."""
    return (
        cluster_size(grams)
        | spread(grams)
        | variety(grams)
        | frequency(grams)
        | earliness(grams)
        | {name: grams.mean(values) for name, values in of_mentions.items()}
    )


def cluster_size(grams: Grams) -> Features:
    """How much text competes for the summary. It is the same for every gram."""
    articles = grams.text.article_count
    return {
        "articles": np.full(len(grams), np.log(articles)),
        "words an article": np.full(len(grams), np.log(len(grams.text) / articles)),
    }


def spread(grams: Grams) -> Features:
    """How many of the articles hold a gram."""
    share = grams.articles / grams.text.article_count
    return {
        "share of articles": share,
        "log share of articles": np.log(share),
        "share, copies apart": np.log(grams.mean_at_debut(grams.text.originality)),
    }


def variety(grams: Grams) -> Features:
    """How many different words stand beside a gram: few, within a fixed phrase."""
    before = np.roll(grams.text.stem, 1)[grams.start]
    after = np.roll(grams.text.stem, -grams.n)[grams.start]
    return {
        "words before": np.log(count_distinct(before, grams.gram)),
        "words after": np.log(count_distinct(after, grams.gram)),
    }


def frequency(grams: Grams) -> Features:
    """How often a gram occurs. A holder is an article that holds it."""
    articles = grams.text.article_count
    article_length = group_sizes(grams.text.article)
    return {
        "in one article": grams.articles == 1,
        "mentions an article": np.log(grams.occurrences / articles),
        "mentions a holder": np.log(grams.occurrences / grams.articles),
        "mentions a word": np.log(grams.total(1 / article_length) / articles),
    }


def earliness(grams: Grams) -> Features:
    """How soon the articles come to a gram."""
    position = grams.text.position
    return {
        "in first sentences": np.sqrt(grams.mean_at_debut(position == 0)),
        "in first three": np.sqrt(grams.mean_at_debut(position < 3)),
        "earliness": np.log(grams.mean_at_debut(1 / (1 + position))),
        "earliest word": np.log(OPENING_WORDS + grams.least(grams.text.offset)),
    }


def placement(text: Mentions) -> Features:
    """Where a mention stands in its sentence, and the sentence in its article."""
    return {
        "quoted": text.is_quoted,
        "before a comma": text.is_before_mark,
        "position": np.log1p(text.position),
        "place in sentence": offsets(text.sentence) / group_sizes(text.sentence),
    }


def centrality(text: Mentions) -> Features:
    """How much of what surrounds a mention is in other articles, or in their leads."""
    is_content = ~text.is_stop_word
    other_articles = count_distinct(text.article, text.stem)[text.stem] - 1
    shared = is_content * other_articles / text.article_count
    in_lead = text.position == 0
    other_lead_mentions = np.bincount(text.stem, in_lead)[text.stem] - in_lead
    lead_like = is_content * np.sqrt(other_lead_mentions / text.article_count)
    article_mean = group_means(shared, text.article)
    return {
        "central neighbours": mean_of_neighbours(shared),
        "central sentence": group_means(shared, text.sentence),
        "central article": (article_mean + SMOOTHING) / (shared.mean() + SMOOTHING),
        "sentence like a lead": group_means(lead_like, text.sentence),
        "copied sentence": -np.log(text.originality),
        "close-knit cluster": np.full(len(text), shared.mean()),
        "leads alike": np.full(len(text), lead_like.mean()),
    }


def mean_of_neighbours(values: np.ndarray) -> np.ndarray:
    """For each mention, the mean value of the words on either side of it."""
    window = [1] * REACH + [0] + [1] * REACH
    return np.convolve(values, window)[REACH:-REACH] / sum(window)


def voice(text: Mentions) -> Features:
    """Whether a mention's sentence reports speech, or speaks of `I` and `you`."""
    return {
        "reported speech": group_means(text.among(SPEECH_VERBS), text.sentence) > 0,
        "first person": group_means(text.among(PERSONAL), text.sentence) > 0,
    }


def looks(text: Mentions) -> Features:
    """What kind of word a mention is."""
    has_capital = np.array([form[0].isupper() for form in text.forms])[text.form]
    opens_sentence = offsets(text.sentence) == 0
    return {
        "stop word": text.is_stop_word,
        "idf": rarity(text),
        "capital": has_capital & ~opens_sentence,
        "number": text.each(lambda word: word[0].isdigit()),
        "weekday": text.among(DAYS),
        "letters": np.log(text.each(len)),
    }


def rarity(text: Mentions) -> np.ndarray:
    """The idf of each mention's word."""
    if text.language != "en":
        return np.where(text.is_stop_word, STOP_WORD_IDF, OTHER_IDF)
    return text.each(english_idf)


@lru_cache(maxsize=50_000)
def english_idf(word: str) -> float:
    """The idf of a word's stem. It is remembered, since the next story has it too."""
    return idf(stems([word])[0])


def inherited(
    pairs: Grams, words: Grams, of_words: Features, logits: np.ndarray
) -> Features:
    """What a pair takes from its two words, with the log odds that each was given."""
    first_mention = pairs.least(np.arange(len(pairs.text)))
    left, right = words.gram[first_mention], words.gram[first_mention + 1]
    passed = {name: of_words[name] for name in PASSED_TO_PAIRS} | {"odds": logits}
    return (
        {f"left {name}": values[left] for name, values in passed.items()}
        | {f"right {name}": values[right] for name, values in passed.items()}
        | {"lesser odds": np.minimum(logits[left], logits[right])}
    )
