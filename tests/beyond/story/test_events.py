import datetime
from dataclasses import replace

import pytest

import evsum
from evsum import corpora

WILDFIRE = corpora.load("sample")["wildfire"]


def events(*texts, date="2024-08-14"):  # a Wednesday
    return evsum.story([{"text": text, "date": date} for text in texts]).events


def roles(text):
    return {f"{e.who} | {e.action} | {e.whom}" for e in events(text)}


CASES = """
Lakeside Financial was sued by Norvex Bank.
    Norvex Bank | sued | Lakeside Financial
Two paintings were stolen by thieves.
    thieves | stole | two paintings
Lakeside Financial may have been sold by Norvex Bank.
    Norvex Bank | may have sold | Lakeside Financial
Tom Reyes was not charged by prosecutors.
    prosecutors | did not charge | Tom Reyes
Norvex Bank was forced by regulators to sell Lakeside Financial.
    regulators | forced | Norvex Bank to sell Lakeside Financial
The fine was raised by 5 percent.
    None | raised | the fine by 5 percent
Norvex Bank is expected to buy Lakeside Financial.
    Norvex Bank | is expected | to buy Lakeside Financial
No one was hurt in the fire.
    no one | was hurt in | the fire
Norvex Bank won't sell Lakeside Financial until regulators approve the plan.
    Norvex Bank | will not sell | Lakeside Financial until regulators approve the plan
Norvex Bank no longer owns Lakeside Financial.
    Norvex Bank | no longer owns | Lakeside Financial
Tom Reyes allegedly stole $4 million.
    Tom Reyes | allegedly stole | $4 million
Tom Reyes stole $4 million, prosecutors said.
    Tom Reyes | reportedly stole | $4 million
According to the lawsuit, Tom Reyes stole $4 million.
    Tom Reyes | reportedly stole | $4 million
Norvex Bank denied that it bribed Tom Reyes.
    Norvex Bank | denied | that it bribed Tom Reyes
Police did not say that Tom Reyes stole the money.
    police | did not say | that Tom Reyes stole the money
Norvex Bank failed to buy Lakeside Financial.
    Norvex Bank | failed | to buy Lakeside Financial
The court overturned a ruling that Tom Reyes stole the money.
    the court | overturned | a ruling that Tom Reyes stole the money
Tom Reyes said he would stay.
    Tom Reyes | said | he would stay
Tom Reyes, who prosecutors say stole the money, fled to Peru.
    Tom Reyes | fled to | Peru
Police accused former mayor Tom Reyes, 58, of fraud.
    police | accused | Tom Reyes of fraud
Norvex Bank hired Ann Reyes before Laurier Trust collapsed.
    Norvex Bank | hired | Ann Reyes
Tom Reyes was not even questioned by police.
    police | did not question | Tom Reyes
The rules call for more drivers -- one-third of all adults -- to take a test.
    the rules | call for | more drivers -- one-third of all adults -- to take a test
Two scribes recorded an eclipse on June 9, 1210 B.C.
    two scribes | recorded | an eclipse on June 9, 1210 B.C.
""".strip().splitlines()


@pytest.mark.parametrize(
    ("text", "event"), list(zip(CASES[::2], CASES[1::2], strict=True))
)
def test_who_did_what_to_whom(text, event):
    assert roles(text) == {event.strip()}


@pytest.mark.parametrize(
    "text",
    [
        "If Norvex Bank buys Lakeside Financial, Laurier Trust will sue Norvex Bank.",
        "Norvex Bank will close the branch unless sales rise.",
        "Norvex Bank would cut jobs in the event of a merger.",
        "Without a loan, Norvex Bank will collapse.",
        "Under the plan, Norvex Bank sells Lakeside Financial.",
        "It is not true that Norvex Bank fired Tom Reyes.",
        "Rumours that Norvex Bank fired Tom Reyes are false.",
        "At no point did Norvex Bank fire Tom Reyes.",
        "Did Norvex Bank fire Tom Reyes?",
        "Tom Reyes stole $4 million from Norvex Bank, prosecutors allege.",
        "Prosecutors allege Tom Reyes stole the money and Ann Reyes hid the cash.",
        '"We know it. Norvex Bank bribed the judge. It is a scandal."',
        "``We know it. Norvex Bank bribed the judge. It is a scandal.''",
        "It has been widely rumored Tom Reyes will be released by Christmas.",
        "They blamed him.",
        "Anyone with information can call the police.",
        "The men, who were not even involved in the robbery, were arrested by police.",
        "Norvex Bank bribed the judge, Tom Reyes was quoted as saying.",
    ],
)
def test_what_the_text_does_not_assert_is_no_event(text):
    assert events(text) == []


def test_verbs_in_a_list_share_their_subject():
    assert roles("The storm sank two boats, closed the port and killed a man.") == {
        "the storm | sank | two boats",
        "the storm | closed | the port",
        "the storm | killed | a man",
    }


def test_a_long_denial_is_kept_whole_and_a_long_fact_is_shortened():
    rest = (
        "the plan at a meeting of the full board in the old town hall "
        "after a long and bitter debate"
    )
    [denied] = events(f"The council did not approve {rest}.")
    [stated] = events(f"The council approved {rest}.")
    assert denied.whom == rest
    assert rest.startswith(stated.whom) and len(stated.whom) < len(rest)


@pytest.mark.parametrize(
    "ending",
    [
        "in announcing a suit against Norvex Bank",
        "to demand a new inquiry",
    ],
)
def test_a_long_fact_keeps_what_completes_it(ending):
    others = "the mayor of Lisbon and three senior members of the new city council"
    [event] = events(f"Ann Reyes joined {others} {ending}.")
    assert event.whom == f"{others} {ending}"


@pytest.mark.parametrize("time", ["late on Tuesday night", "last night"])
def test_a_time_is_taken_whole(time):
    [event] = events(f"Police arrested Tom Reyes {time}.")
    assert (event.whom, event.period) == ("Tom Reyes", "2024-08-13")


@pytest.mark.parametrize(
    ("before", "time", "period"),
    [
        ("A dam broke on Monday.", "that day", "2024-08-12"),
        ("A dam broke on Monday.", "the next day", "2024-08-13"),
        ("A dam broke on Monday, police said on Tuesday.", "that day", None),
        ("A dam broke in March.", "that day", None),
        ("A dam broke.", "that day", None),
    ],
)
def test_that_day_is_the_only_day_just_mentioned(before, time, period):
    found = events(f"{before} Norvex Bank closed two branches {time}.")
    assert [event.period for event in found if event.action == "closed"] == [period]


def test_a_body_is_not_its_committee():
    found = roles("The Senate Finance Committee met. The Senate rejected a tax.")
    assert "Senate | rejected | a tax" in found


def test_a_surname_that_may_mean_a_thing_is_not_written_as_its_namesake():
    found = events(
        "Astronomer Edwin Hubble died in 1953. NASA built the Hubble Space Telescope. "
        "The Hubble Space Telescope cost a fortune. Astronauts repaired Hubble."
    )
    assert "Astronauts repaired Hubble" in map(str, found)


def test_time_and_place_have_their_own_roles():
    [event] = events("Police arrested Tom Reyes in Lisbon on Monday.")
    assert (event.whom, event.where) == ("Tom Reyes", "Lisbon")
    assert event.when == datetime.date(2024, 8, 12)
    [event] = events("Norvex Bank will close the branch on Monday.")
    assert event.when == datetime.date(2024, 8, 19)
    [event] = events("Police arrested Tom Reyes on Monday.", date=None)
    assert (event.when, event.period) == ("Monday", None)


def test_the_day_of_a_statement_is_not_the_day_of_the_event():
    [event] = events("Police said on Monday that thieves robbed Norvex Bank.")
    assert (event.when, event.speaker) == (None, "police")
    assert str(event) == "Thieves robbed Norvex Bank, according to police"


def test_a_time_that_may_be_another_verbs_is_not_taken():
    found = events("The ferry that sank last month sailed with a broken radar.")
    assert [event.when for event in found if event.action == "sailed with"] == [None]


def test_reports_merge_across_articles_voices_and_verbs():
    [event] = events(
        "Norvex Bank bought Lakeside Financial, analysts said.",
        "Lakeside Financial was acquired by Norvex on Monday.",
        "Norvex Bank purchased Lakeside Financial.",
    )
    assert len(event.sentences) == 3 and event.speaker is None
    assert event.when == datetime.date(2024, 8, 12)


@pytest.mark.parametrize(
    "other",
    [
        "Norvex Bank did not buy two mills on Monday.",
        "Norvex Bank may buy two mills on Monday.",
        "Norvex Bank sold two mills on Monday.",
        "Laurier Trust bought two mills on Monday.",
        "Norvex Bank bought three mills on Monday.",
        "Norvex Bank bought two mills on Tuesday.",
    ],
)
def test_different_events_stay_apart(other):
    assert len(events("Norvex Bank bought two mills on Monday.", other)) == 2


def test_the_top_events_of_the_untidy_story():
    story = evsum.story(WILDFIRE)
    top = [str(event) for event in story.events[:10]]
    assert top[0] == "A wildfire destroyed 140 homes in Alder Falls"
    assert "Teresa Brandt declared a state of emergency" in top
    assert sum(" blamed " in event for event in top) == 1
    scores = [event.score for event in story.events]
    assert scores == sorted(scores, reverse=True)


def test_the_order_of_the_articles_changes_nothing():
    backwards = replace(WILDFIRE, documents=WILDFIRE.documents[::-1])
    one, other = (
        [(repr(event), event.score, event.sentences) for event in evsum.story(c).events]
        for c in (WILDFIRE, backwards)
    )
    assert one == other


def test_a_story_shows_itself_and_keeps_text_as_text():
    story = evsum.story(["Norvex Bank fined the <script> club $5."])
    assert "<script>" not in story._repr_html_() + story.timeline()._repr_html_()
    assert "<td" in story._repr_html_() and "Norvex Bank" in story._repr_html_()
    assert evsum.story(["It is very calm."]).events == []


def test_another_language_is_refused():
    with pytest.raises(evsum.EvsumError, match="need English, not French"):
        evsum.story(replace(WILDFIRE, language="fr"))


def test_the_system_covers_events_elements_and_pairs():
    matrix = evsum.summarize(WILDFIRE, system="events", budget="fill").matrix
    weight = dict(zip(matrix.concepts, matrix.weights, strict=True))
    # Two articles report it in their first sentence.
    assert weight["A wildfire destroyed 140 homes in Alder Falls"] == 2
    assert weight["Martin Hale"] > weight["Samuel Okoro"] > 0
    assert "140 home" in weight and "appl fair" not in weight
