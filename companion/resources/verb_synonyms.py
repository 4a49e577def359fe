"""Write evsum/resources/verb_synonyms.tsv from WordNet."""

from collections import defaultdict

from companion.resources.wordnet import wordnet
from evsum import resources

SENSES = 4  # "fire" means "dismiss" in its fourth
MOST_SENSES = 20  # a verb with more, such as "make", can mean nearly anything


def is_usable(verb: str) -> bool:
    """Whether a verb is common and specific, and has a particle at most."""
    lemmas = wordnet().lemmas(verb, "v")
    is_common = any(lemma.count() for lemma in lemmas)
    return is_common and len(lemmas) <= MOST_SENSES and verb.count("_") < 2


def alike(verb: str) -> set[str]:
    """The verbs that share one of its first senses, or name the kind of its first.

    The second rule is what joins "buy" to "acquire", and "murder" to "kill".
    """
    senses = [lemma.synset() for lemma in wordnet().lemmas(verb, "v")[:SENSES]]
    same = {other for sense in senses for other in sense.lemma_names()}
    broader = {
        other
        for kind in senses[0].hypernyms()
        for other in kind.lemma_names()
        if wordnet().lemmas(other, "v")[0].synset() == kind
    }
    return (same | broader) - {verb}


def synonyms() -> dict[str, set[str]]:
    """Each usable verb with those that are like it, in either direction."""
    verbs = set(filter(is_usable, wordnet().all_lemma_names("v")))
    found = defaultdict(set)
    for verb in verbs:
        for other in alike(verb) & verbs:
            found[verb].add(other)
            found[other].add(verb)
    return found


if __name__ == "__main__":
    lines = [
        f"{verb}\t{' '.join(sorted(others))}\n"
        for verb, others in sorted(synonyms().items())
    ]
    (resources.FOLDER / "verb_synonyms.tsv").write_text("".join(lines), "utf-8")
