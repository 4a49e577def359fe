"""Write evsum/resources/background.tsv: how many Reuters articles hold each stem.

The same stems, less numbers, go to newstext/data/stems.txt.
"""

from collections import Counter
from collections.abc import Iterable

from evsum import resources
from evsum.corpora import nltk_data, reuters
from evsum.language import stems, words
from newstext.words import DATA


def document_counts(texts: Iterable[str]) -> dict[str, int]:
    """How many texts hold each stem. The empty stem counts them all.

    A stem of one text is left out, since `idf` assumes one for an unknown stem.
    """
    counts = Counter(stem for text in texts for stem in {"", *stems(words(text))})
    return {stem: count for stem, count in sorted(counts.items()) if count > 1}


if __name__ == "__main__":
    paths = nltk_data.folder("reuters").glob("*/*")
    counts = document_counts("\n".join(reuters.article(path)) for path in paths)
    lines = [f"{stem}\t{count}\n" for stem, count in counts.items()]
    (resources.FOLDER / "background.tsv").write_text("".join(lines), "utf-8")
    known = [f"{stem}\n" for stem in counts if stem.isalpha()]
    (DATA / "stems.txt").write_text("".join(known), "utf-8")
