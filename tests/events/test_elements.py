from collections import Counter

from companion.resources import action_nouns as generator
from companion.resources.wordnet import action_paths
from evsum.events.elements import action_nouns, elements, frequent, mark
from tests.helpers import cluster_of


def names(cluster, *options):
    return [
        [element.name for element in sentence]
        for sentence in elements(cluster, *options)
    ]


def test_an_article_or_a_possessive_makes_no_new_entity():
    texts = [
        "Shares of Norvex Bank fell sharply.",
        "Police searched the Norvex Bank on Monday.",
        "Auditors questioned Norvex Bank's chairman.",
        "Auditors questioned Norvex Bank’s chairman.",
    ]
    found = elements(cluster_of(texts), "none")
    assert [[e.name for e in sentence if "Norvex" in e.name] for sentence in found] == [
        ["Norvex Bank"]
    ] * 4


def test_forms_are_merged_only_on_request():
    cluster = cluster_of(["France blocked the arrival of Maria Lopez."])
    assert names(cluster, "none", "distinct") == [
        ["France", "blocked", "arrival", "Maria Lopez"]
    ]
    assert names(cluster, "none", "merged") == [
        ["France", "block", "arrive", "Maria Lopez"]
    ]


def test_mentions_point_into_the_sentence():
    text = "“We won,” Maria Lopez said in the United States on Monday."
    [mentions] = mark(cluster_of([text]))
    assert [(text[m.start : m.end], m.tag) for m in mentions] == [
        ("won", "VERB"),
        ("Maria Lopez", "PERSON"),
        ("United States", "LOCATION"),
        ("Monday", "DATE"),
    ]


def test_frequent_nouns():
    counts = Counter({f"n{count:02}": count for count in range(1, 13)})
    assert frequent(counts, "threshold") == {"n11", "n12"}
    assert frequent(counts, "top") == set(counts) - {"n01", "n02"}
    assert frequent(counts, "none") == set()
    assert frequent(Counter("kjihgfedcba"), "top") == set("abcdefghij")


def test_the_shipped_table_is_what_wordnet_gives():
    nouns = ["competition", "death", "meeting", "bank", "house", "table", "hit_and_run"]
    assert generator.action_nouns(nouns) == {
        "competition": "compete",
        "death": "die",
        "meeting": "meet",
    }
    some = dict(list(action_nouns().items())[::40])
    assert generator.action_nouns(some) == some
    assert action_paths("election")[0][0].name() == "event.n.01"
