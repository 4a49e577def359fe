"""Write newstext/data/stop_words.tsv from spaCy's lists."""

from importlib import import_module

from evsum.language import LANGUAGES, words
from newstext.words import DATA


def stop_words(language: str) -> list[str]:
    """spaCy's stop words, split as evsum splits words: `'s` gives `s`."""
    listed = import_module(f"spacy.lang.{language}.stop_words").STOP_WORDS
    return sorted(set(words(" ".join(listed))))


if __name__ == "__main__":
    lines = [
        f"{language}\t{' '.join(stop_words(language))}\n" for language in LANGUAGES
    ]
    (DATA / "stop_words.tsv").write_text("".join(lines), "utf-8")
