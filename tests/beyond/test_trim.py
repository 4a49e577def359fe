import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import evsum
from evsum import corpora
from evsum.beyond.trim import trimmed, trims
from evsum.systems import SYSTEMS, system
from evsum.text import Sentence
from tests.helpers import cluster_of

CUT = [  # the brackets hold what goes
    "The ferry sank near the harbour wall[ on Monday].",
    "The mayor said[ Tuesday][ that] the bridge had reopened.",
    "[But ]the council closed the harbour bridge.",
    "[However, ]iPhone sales rose in the north.",
    "Winds reached 150 mph[ (240 kph)] over the island.",
    "The World Food Program[ (WFP)] sent three ships.",
    "Anna Berg[, 45,] was elected mayor of the town.",
    "The bridge[, which opened in 1962,] was closed for repairs.",
    "Anna Berg[, a former teacher,] won the election by a wide margin.",
    "The storm crossed the northern coast at dawn[, flooding 200 homes], police said.",
    "The company sold its last mill in the valley[, which employs 300 people].",
    "The islanders[ -- fishermen and their families --] rebuilt the pier in a month.",
    "[After three days of talks, ]the union accepted the offer.",
]
KEPT = [
    "The islanders -- mostly fishermen -- rebuilt the pier in a month.",
    # negations
    "The senator did not vote on Monday.",
    "The shop didn’t open its doors on Sunday.",
    "The museum opened its gates only on Sunday.",
    "The drug, which has not been approved, was sold in three states.",
    "The drug, which wasn't approved, was sold in three states.",
    "The company shipped the faulty parts to Ohio, failing to test them.",
    "The plant (not the one in Leeds) was closed for good.",
    "The officers entered the house before dawn, without a warrant.",
    # hedges
    "The fire, which may have been set, destroyed the mill.",
    "The deal will close at the end of the year, assuming the board agrees.",
    "The deal will close at the end of the year, pending a vote.",
    "The vaccine -- if it works -- will save many lives.",
    "The blast killed forty people (an unconfirmed figure) in the market.",
    "The blast killed forty people (40 is an estimate) in the market.",
    "The minister resigned from the cabinet in March, apparently over the budget.",
    "The paper printed the story on its front page, which it later retracted.",
    # sources
    "The mayor took money from the builders, police said.",
    "The mayor took money from the builders, according to a rival.",
    "According to a rival, the mayor took money from the builders.",
    "The dam above the town is close to collapse, a local engineer reckons.",
    "The dam above the town is close to collapse, a leaked letter implies.",
    "The dam above the town is close to collapse, the engineers agree.",
    "The dam above the town is close to collapse, an engineer has concluded.",
    "The general ordered the raid on the village, citing a defector.",
    "The general ordered the raid on the village, as his driver put it.",
    "The general -- in his driver's telling -- ordered the raid.",
    "The general ordered the raid (his driver says) on the village.",
    "The general ordered the raid in Homs (Reuters) and then fled.",
    "Anna Berg, a lobbyist for the mine, said the water is safe.",
    "Anna Berg, who works for the mine, said the water is safe.",
    "In a statement, the army put the toll at ten.",
    # accusations and defences
    "Carl Moss, who was acquitted, had been held for the murder.",
    "Carl Moss, who was abroad at the time, was accused of the murder.",
    "Carl Moss was charged with the theft of the ring, which turned up later.",
    # quotations
    'The mayor said: "We closed the bridge on Monday, ending a long fight."',
    "The mayor said ``we closed the bridge on Monday for good.''",
    "The mayor said ‘we closed the bridge on Monday for good’.",
    'We closed the bridge on Monday for good," the mayor said.',
    # grammar and sense
    "But for the rain, the match would have ended.",
    "However many came, the hall was never full.",
    "The museum is closed on Monday.",
    "The talks were put off until Monday.",
    "The strike lasted from Monday to Friday.",
    "The council declared Monday a holiday for all.",
    "The council chose Monday for the vote.",
    "Sales rose on Black Friday in the north.",
    "The court upheld the ban on Sunday trading.",
    "Prices were higher than last week in the north.",
    "If it rained on Monday, the match was cancelled.",
    "In Paris, the police arrested him, angered by the delay.",
    "Berg, the mayor, who lost in May, resigned from the party.",
    "Berg, who toured France, Spain and Italy, was tired.",
    "The talks were held between Russia, the United States and China.",
    "The men who robbed the bank and shot a guard were arrested.",
    "The decision by the board of the company came two days after the strike ended.",
    "The plan was drawn up under section 401(k) of the code.",
    "He died Monday.",
]


def restored(sentence):
    text = sentence.text
    for offset, words in reversed(sentence.cuts):
        text = text[:offset] + words + text[offset:]
    return text


@pytest.mark.parametrize("marked", CUT)
def test_cuts(marked):
    whole, short = (
        Sentence(re.sub(r"[\[\]]", "", marked)),
        re.sub(r"\[.*?\]", "", marked),
    )
    shortest = [whole, *trims(whole)][-1]
    assert shortest.text == (
        short if short.startswith("iPhone") else short[0].upper() + short[1:]
    )
    assert [words for _, words in shortest.cuts] == re.findall(r"\[(.*?)\]", marked)


@pytest.mark.parametrize("text", KEPT)
def test_leaves_alone(text):
    assert trims(Sentence(text)) == []


@given(
    st.lists(
        st.sampled_from(re.sub(r"[\[\]]", "", " ".join(CUT + KEPT)).split()),
        min_size=3,
        max_size=25,
    )
)
def test_only_deletes_and_keeps_every_guarded_word(words):
    text = "But the " + " ".join(words).rstrip(".") + "."
    for form in trims(Sentence(text)):
        assert restored(form).lower() == text.lower()
        for word in ("not", "may", "said", "according", "apparently", "if"):
            assert len(re.findall(rf"(?i)\b{word}\b", form.text)) == len(
                re.findall(rf"(?i)\b{word}\b", text)
            )


def test_every_subset_of_cuts_is_a_form():
    forms = trims(Sentence("But the ferry sank near the wall on Monday."))
    assert [form.text for form in forms] == [
        "The ferry sank near the wall on Monday.",
        "But the ferry sank near the wall.",
        "The ferry sank near the wall.",
    ]


def test_a_caller_can_keep_some_parts():
    cluster = trimmed(
        cluster_of(["But the ferry sank near the wall on Monday."]),
        lambda part: "Monday" not in part,
    )
    assert cluster.sentences[0].text == "The ferry sank near the wall on Monday."


def test_other_languages_are_left_alone():
    text = "Le vent a atteint 150 km/h (93 mph) sur la côte."
    assert evsum.summarize([text], trim=True, language="fr").text == text


@pytest.mark.parametrize("budget", ["fit", "cut"])
@pytest.mark.parametrize("name", SYSTEMS)
def test_every_system_trims_and_takes_one_form_of_a_sentence(name, budget):
    story = corpora.load("sample")["ferry"]
    whole = {(s.document, s.position): s.text.lower() for s in story.sentences}
    summary = evsum.summarize(story, 250, system(f"{name}:trim=yes"), budget=budget)
    assert any(sentence.cuts for sentence in summary.sentences) or name in (
        "learned",
        "icsi",
    )
    assert len({(s.document, s.position) for s in summary.sentences}) == len(
        summary.sentences
    )
    assert all(
        whole[s.document, s.position].startswith(restored(s).lower())
        for s in summary.sentences
    )


def test_a_trimmed_sentence_fits_where_the_whole_does_not():
    texts = [
        "The bridge, which opened in 1962, was closed for repairs. Drivers must now take the long way round."
    ]
    assert (
        evsum.summarize(texts, 6, trim=True).text
        == "The bridge was closed for repairs."
    )
