from evsum.events.anchored import anchored_events
from evsum.events.elements import mark_tokens
from evsum.tagging import Token
from tests.helpers import marked


def shown(sentences):
    return [
        [(str(event), event.n) for event in sentence]
        for sentence in anchored_events(sentences)
    ]


def test_a_sentence_with_the_structure_of_figure_1():
    """The Harbour Board and six unions fighting Norvex think that a memo will weaken
    their claim, because it has Okafor saying he was not consulted on what the council
    calls moves to block arrivals at the ferry port."""
    tags = [
        ("Harbour Board", "Harbour Board", "ORGANISATION"),
        ("fighting", "fight", "VERB"),
        ("Norvex", "Norvex", "ORGANISATION"),
        ("weaken", "weaken", "VERB"),
        ("claim", "claim", "NOUN"),
        ("Okafor", "Okafor", "PERSON"),
        ("saying", "say", "VERB"),
        ("consulted", "consult", "VERB"),
        ("council", "council", "NOUN"),
        ("block", "block", "VERB"),
        ("arrivals", "arrival", "NOUN"),
        ("ferry", "ferry", "NOUN"),
        ("port", "port", "NOUN"),
    ]
    common = [
        Token(noun, noun, "NOUN", 0) for noun in ("claim", "council", "ferry", "port")
    ] * 10
    mentions, _ = mark_tokens(
        [[Token(*tag, 0) for tag in tags], common], "threshold", "merged"
    )
    assert shown([[mention.element for mention in mentions]]) == [
        [
            ("fight(Harbour Board, Norvex)", 1),
            ("weaken(Norvex, claim)", 1),
            ("consult(Okafor, council)", 1),
            ("block(council, ferry)", 2),
            ("arrive(council, ferry)", 2),
        ]
    ]


def test_a_term_at_the_edge_makes_a_couple_only_if_it_is_between_entities_elsewhere():
    assert shown(marked("A sue B", "sue C", "C sleep sue", "C sleep", "sue")) == [
        [("sue(A, B)", 1)],
        [("sue(C)", 1)],
        [("sue(C)", 1)],
        [],
        [],
    ]


def test_one_entity_on_both_sides_counts_once():
    assert shown(marked("A praise A")) == [[("praise(A)", 1)]]
