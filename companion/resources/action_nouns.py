"""Write evsum/resources/action_nouns.tsv from WordNet."""

from collections.abc import Iterable

from companion.resources.wordnet import action_paths, verb_of, wordnet
from evsum import resources


def action_nouns(nouns: Iterable[str]) -> dict[str, str]:
    """Those of these nouns that are one word and name an action, each with its verb."""
    return {
        noun: verb_of(noun)
        for noun in sorted(nouns)
        if noun.isalpha() and action_paths(noun)
    }


if __name__ == "__main__":
    lines = [
        f"{noun}\t{verb}\n"
        for noun, verb in action_nouns(wordnet().all_lemma_names("n")).items()
    ]
    (resources.FOLDER / "action_nouns.tsv").write_text("".join(lines), "utf-8")
