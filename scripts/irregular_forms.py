"""Write evsum/resources/irregular_forms.tsv from WordNet's lists of exceptions."""

import sys
from pathlib import Path

from evsum import resources

WORDNET = Path(sys.prefix, "lib", "nltk_data", "corpora", "wordnet")


def irregular_forms(wordnet: Path = WORDNET) -> dict[str, str]:
    """The first base of each form that ROUGE can look up. Of two entries for a form, the later one wins."""
    lists = [(wordnet / f"{part}.exc").read_text("utf-8") for part in ("adj", "adv", "noun", "verb")]
    entries = [line.split() for text in lists for line in text.splitlines()]
    return {form: base for form, base, *_ in entries if form.isalnum() and len(form) > 3}


if __name__ == "__main__":
    lines = [f"{form}\t{base}\n" for form, base in sorted(irregular_forms().items())]
    (resources.FOLDER / "irregular_forms.tsv").write_text("".join(lines), "utf-8")
