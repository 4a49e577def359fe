"""Write evsum/resources/irregular_forms.tsv from WordNet's lists of exceptions."""

from pathlib import Path

from evsum import resources
from evsum.corpora import nltk_data
from evsum.language import LONGEST_UNSTEMMED


def irregular_forms(wordnet: Path) -> dict[str, str]:
    """Each form that ROUGE can look up, with its first base. A later entry wins."""
    lists = [
        (wordnet / f"{part}.exc").read_text("utf-8")
        for part in ("noun", "verb", "adv", "adj")
    ]
    entries = [line.split() for text in lists for line in text.splitlines()]
    return {
        form: base
        for form, base, *_ in entries
        if form.isalnum() and len(form) > LONGEST_UNSTEMMED
    }


if __name__ == "__main__":
    forms = irregular_forms(nltk_data.folder("wordnet"))
    lines = [f"{form}\t{base}\n" for form, base in sorted(forms.items())]
    (resources.FOLDER / "irregular_forms.tsv").write_text("".join(lines), "utf-8")
