from companion.resources.irregular_forms import irregular_forms
from evsum import resources
from evsum.corpora import nltk_data


def test_only_forms_that_rouge_can_meet_are_kept(tmp_path):
    lists = {
        "noun": "axes ax axis\nmen man\nmen-at-arms man-at-arms",
        "verb": "sank sink",
    }
    for part, text in (lists | {"adv": "best well", "adj": "best good"}).items():
        (tmp_path / f"{part}.exc").write_text(text)
    assert irregular_forms(tmp_path) == {"axes": "ax", "sank": "sink", "best": "good"}


def test_the_shipped_table_is_what_the_script_writes():
    assert resources.table("irregular_forms.tsv") == irregular_forms(
        nltk_data.folder("wordnet")
    )
