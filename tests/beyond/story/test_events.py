import datetime

import pytest

import evsum


def events(*texts, date="2024-08-14"):  # a Wednesday
    return evsum.story([{"text": text, "date": date} for text in texts]).events


def roles(text):
    return {f"{e.who} | {e.action} | {e.whom}" for e in events(text)}


CASES = """
Lakeside Financial was sued by Norvex Bank.
    Norvex Bank | sued | Lakeside Financial
Tom Reyes was arrested on Monday.
    None | arrested | Tom Reyes
Lakeside Financial may have been sold by Norvex Bank.
    Lakeside Financial | may have been sold | by Norvex Bank
Tom Reyes was not even questioned by police.
    Tom Reyes | was not even questioned | by police
Norvex Bank was forced by regulators to sell Lakeside Financial.
    Norvex Bank | was forced | by regulators to sell Lakeside Financial
The fine was raised by 5 percent.
    The fine | was raised | by 5 percent
No one was hurt in the fire.
    No one | was hurt | in the fire
Norvex Bank won't sell Lakeside Financial until regulators approve the plan.
    Norvex Bank | won't sell | Lakeside Financial until regulators approve the plan
Norvex Bank no longer owns Lakeside Financial.
    Norvex Bank | no longer owns | Lakeside Financial
Tom Reyes allegedly stole $4 million and fled to Peru.
    Tom Reyes | allegedly stole | $4 million
Norvex Bank denied that it bribed Tom Reyes.
    Norvex Bank | denied | that it bribed Tom Reyes
Police did not say that Tom Reyes stole the money.
    Police | did not say | that Tom Reyes stole the money
Norvex Bank failed to buy Lakeside Financial.
    Norvex Bank | failed | to buy Lakeside Financial
The court overturned a ruling that Tom Reyes stole the money.
    The court | overturned | a ruling that Tom Reyes stole the money
Tom Reyes said he would stay.
    Tom Reyes | said | he would stay
Tom Reyes, who prosecutors say stole the money, fled to Peru.
    Tom Reyes | fled | to Peru
Police accused former mayor Tom Reyes, 58, of fraud.
    Police | accused | former mayor Tom Reyes, 58, of fraud
Norvex Bank hired Ann Reyes before Laurier Trust collapsed.
    Norvex Bank | hired | Ann Reyes
Ann Reyes called the plan "a waste of money."
    Ann Reyes | called | the plan "a waste of money."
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
        "Without a loan, Norvex Bank will collapse.",
        "Under the plan, Norvex Bank sells Lakeside Financial.",
        "It is not true that Norvex Bank fired Tom Reyes.",
        "Rumours that Norvex Bank fired Tom Reyes are false.",
        "Norvex Bank fired Tom Reyes, but that is false.",
        "At no point did Norvex Bank fire Tom Reyes.",
        "Did Norvex Bank fire Tom Reyes?",
        "Reportedly, Norvex Bank fired Tom Reyes.",
        "Tom Reyes stole $4 million from Norvex Bank, prosecutors allege.",
        "Tom Reyes stole $4 million, his critics contend.",
        '"We know it. Norvex Bank bribed the judge. It is a scandal."',
        "``We know it. Norvex Bank bribed the judge. It is a scandal.''",
        "'Tom Reyes stole the money. Tom Reyes burned the records,' she said.",
        "‘It is the workers’ money. Norvex Bank bribed the judge. I know it.’",
        "'200 people died. Norvex sold 'clean' fuel. Norvex bribed the judge.'",
        "According to a false rumour, Tom Reyes fled the country.",
        "It has been widely rumored Tom Reyes will be released by Christmas.",
        "They blamed him.",
        "Tom Reyes at no time stole the money.",
        "Tom Reyes neither stole the money nor burned the records.",
        "''It is true. Tom Reyes stole the money.''",
        "'$4 million is gone. Tom Reyes stole the money.'",
        "“He told me “no” twice. Tom Reyes stole the money.”",
        "‘It is a scandal.\n\n‘It is the workers’ fund. Tom Reyes stole the money.’",
        "'He told me 'go home.' Tom Reyes stole the money.'",
        "‘They said, ‘Don’t go.’ Tom Reyes stole the money.’",
        "'They shouted 'Stop!' and ran. Tom Reyes stole the money.'",
        "Norvex Bank bribed the judge, Tom Reyes was quoted as saying.",
    ],
)
def test_what_the_text_does_not_assert_is_no_event(text):
    assert events(text) == []


@pytest.mark.parametrize(
    "before",
    [
        "It is the workers' pay.",
        "It is called 'Star Wars' here.",
        '"It is over."',
        "It is 'bad' and 'worse.'",
        "'They said, 'Go home.' It is over.'",
        "'It is 'over.''",
    ],
)
def test_an_apostrophe_or_a_closed_quotation_silences_nothing(before):
    assert roles(f"{before} Police arrested Tom Reyes.") == {
        "Police | arrested | Tom Reyes"
    }


@pytest.mark.parametrize(
    ("text", "speaker"),
    [
        ("Tom Reyes stole $4 million, prosecutors said.", "prosecutors"),
        ("Tom Reyes stole $4 million, she said.", "she"),
        ("According to the lawsuit, Tom Reyes stole $4 million.", "the lawsuit"),
        ("Police said on Monday that Tom Reyes stole $4 million.", "Police"),
    ],
)
def test_what_someone_says_has_its_speaker(text, speaker):
    [event] = events(text)
    assert (event.action, event.speaker, event.when) == ("stole", speaker, None)
    assert str(event) == event.sentence.text == text


def test_one_sentence_may_hold_several_events():
    text = "The storm, which began on Monday, sank two boats and killed a man."
    assert roles(text) == {
        "The storm | sank | two boats",
        "The storm | killed | a man",
    }


def test_a_verb_that_may_be_another_subjects_is_not_taken():
    text = "A storm hit Oslo, causing a flood that killed a man and closed a road."
    assert roles(text) == {"A storm | hit | Oslo"}


def test_a_name_stays_as_it_is_written_and_links_to_its_entity():
    found = events("Transport Minister Alan Whitfield spoke. Whitfield closed a port.")
    [event] = [each for each in found if each.action == "closed"]
    assert event.who == "Whitfield"
    assert event.spans["who"].entity.name == "Alan Whitfield"


def test_a_subject_far_from_its_verb_is_not_trusted():
    opening = "Coffee in his left hand, a red folder in his right, Tom Pell, 41,"
    found = events(f"{opening} was crossing the square.")
    assert {event.who for event in found} <= {"Tom Pell"}


def test_a_wife_is_not_linked_to_a_name_that_may_be_her_husbands():
    found = events("Yuri Dolgov is ill. Mrs. Dolgov closed the shop.")
    [event] = [each for each in found if each.action == "closed"]
    assert event.spans["who"].entity.name != "Yuri Dolgov"


def test_an_action_links_to_no_entity():
    [event] = events("Sen. Tom Pell of Oregon Tweeted a map of the dam.")
    assert event.spans["action"].entity is None


def test_what_goes_on_does_not_take_the_day_of_its_cause():
    text = "Tom Pell is recovering from a fall on the stairs of a hotel Sunday night."
    assert [event.when for event in events(text)] == [None]


def test_two_people_link_to_neither():
    [event] = events("Tina Hale and Amy Reyes hosted the show.")
    assert event.spans["who"].entity is None


def test_time_and_place_have_their_own_roles():
    [event] = events("Police arrested Tom Reyes in Lisbon on Monday.")
    assert (event.whom, event.where) == ("Tom Reyes", "Lisbon")
    assert event.when == datetime.date(2024, 8, 12)
    [event] = events("Police arrested Tom Reyes on Monday.", date=None)
    assert (event.when, event.period, event.reported) == ("Monday", None, None)


def test_reports_merge_across_articles_and_voices():
    [event] = events(
        "Norvex Bank bought Lakeside Financial, analysts said.",
        "Lakeside Financial was bought by Norvex on Monday.",
        "Norvex Bank bought Lakeside Financial in Oslo.",
    )
    assert len(event.sentences) == 3 and event.speaker is None
    assert str(event) == "Lakeside Financial was bought by Norvex on Monday."


BOUGHT = "Norvex Bank bought two mills on Monday."


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (BOUGHT, "Norvex Bank did not buy two mills on Monday."),
        (BOUGHT, "Norvex Bank may buy two mills on Monday."),
        (BOUGHT, "Norvex Bank sold two mills on Monday."),
        (BOUGHT, "Laurier Trust bought two mills on Monday."),
        (BOUGHT, "Norvex Bank bought three mills on Monday."),
        (BOUGHT, "Norvex Bank bought two mills on Tuesday."),
        (BOUGHT, "Norvex Bank bought two mills last year."),
        ("The finance minister resigned.", "The defence minister resigned."),
        ("The minister, Ann Hale, resigned.", "The minister, Tom Reyes, resigned."),
        ("A bomb killed 5 people in Oslo.", "A bomb killed 5 people in a market."),
        ("Mr Reyes resigned.", "Mrs Reyes resigned."),
        ("Police arrested a man, 34.", "Police arrested a man, 52."),
        ("Norvex closed a plant.", "Norvex closed plants."),
        ("Norvex partly closed the plant.", "Norvex fully closed the plant."),
        ("A bomb exploded, killing 5 people.", "A bomb exploded, killing 40 people."),
        ("A bomb exploded on Monday morning.", "A bomb exploded on Monday evening."),
        ("After the flood, Reyes resigned.", "After the coup, Reyes resigned."),
        ("Years earlier, a court fined Norvex.", "A court fined Norvex on Monday."),
        ("The minister resigned.", "The deputy minister resigned."),
        ("Norvex closed its Dunmere plant.", "Norvex closed its Lakeside plant."),
        ("Police raided a bank in Oslo.", "Police raided a bank in Lisbon."),
        ("The court fined Norvex $2 million.", "The court fined Norvex $9 million."),
        ("Tom Reyes voted for the bill.", "Tom Reyes voted against the bill."),
        ("Tom Reyes said he would stay.", "Tom Reyes said he would not stay."),
    ],
)
def test_what_anything_tells_apart_stays_apart(one, other):
    assert len(events(one, other)) == 2


def test_a_report_is_not_of_what_happened_after_it():
    articles = [
        {"text": "Norvex Bank bought two mills.", "date": "2024-08-01"},
        {"text": BOUGHT, "date": "2024-08-14"},
    ]
    assert len(evsum.story(articles).events) == 2
