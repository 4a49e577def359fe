import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import evsum
from evsum.beyond.trim import RULES, shortened
from evsum.running.systems import SYSTEMS
from evsum.text import Sentence

EXAMPLES = [rule.example for rule in RULES.values()]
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
    "Meanwhile, it says, the old council holds power.",
    # clauses and times that carry the point
    "The bomb went off in the market at noon, killing three men.",
    "Police shot the man in the square after he opened fire on a crowd.",
    "She won the gold medal in Seoul, which was later stripped for doping.",
    "Shares fell 3 percent last week and rose 5 percent this week.",
    "The family had dinner at Ruby Tuesday in the mall.",
    "Tom Berg, 12, was sentenced to life in prison.",
    "Profit was 40 million pounds (35 million) for the year.",
    "Asked when the bridge would open, the mayor said Tuesday.",
    "The vote is on Friday, the mayor said Tuesday.",
    "The mayor said Tuesday was the worst day.",
    "The mayor said on Monday the bridge will close.",
    "The mayor said that was a lie.",
    # days, on which other words may lean
    "The mayor said on Monday that the bridge would reopen the following morning.",
    "The bridge had reopened that evening, the mayor said Tuesday.",
]


def unmarked(example):
    return re.sub(r"[\[\]]", "", example)


def restored(sentence):
    text = sentence.text
    for offset, words in reversed(sentence.cuts):
        text = text[:offset] + words + text[offset:]
    return text


@pytest.mark.parametrize("example", EXAMPLES, ids=RULES)
def test_each_rule_cuts_its_example(example):
    expected = re.sub(r"\[.*?\]", "", example)
    short = shortened(Sentence(unmarked(example)))
    assert short.text == expected[0].upper() + expected[1:]
    assert [words for _, words in short.cuts] == re.findall(r"\[(.*?)\]", example)


@pytest.mark.parametrize("text", KEPT)
def test_leaves_alone(text):
    assert shortened(Sentence(text)) == Sentence(text)


@given(st.lists(st.sampled_from(unmarked(" ".join(EXAMPLES + KEPT)).split())))
def test_only_deletes_and_keeps_every_guarded_word(words):
    text = "But the " + " ".join(words).rstrip(".") + "."
    short = shortened(Sentence(text))
    assert restored(short).lower() == text.lower()
    for word in ("not", "may", "said", "according", "apparently", "if"):
        assert short.text.split().count(word) == text.split().count(word)


def test_other_languages_are_left_alone():
    text = "Le vent a atteint 150 mph (240 kph) sur la côte."
    assert evsum.summarize([text], trim=True, language="fr").text == text


@pytest.mark.parametrize("budget", ["fit", "fill", "cut"])
@pytest.mark.parametrize("name", SYSTEMS)
def test_every_system_trims(name, budget):
    text = "Anna Berg said that the ferry hit Karsk Bridge. But Berg left Oslo."
    summary = evsum.summarize([text], system=f"{name}:trim=yes", budget=budget)
    assert set(summary.text.splitlines()) == {
        "Anna Berg said the ferry hit Karsk Bridge.",
        "Berg left Oslo.",
    }


def test_a_trimmed_sentence_fits_where_the_whole_does_not():
    text = "Winds reached 150 mph (240 kph) at sea. Drivers must take the long way now."
    assert evsum.summarize([text], 6, trim=True).text == "Winds reached 150 mph at sea."
