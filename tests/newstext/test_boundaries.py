"""Where sentences end. A bar marks each end."""

import pytest

from newstext.prose.splitting import sentences

ENGLISH = [
    "It began in Jan.|Workers left.",
    "It shut in March.|Workers left.",
    "He fell ill.|Doctors came.",
    "She likes art.|Critics do not.",
    "The vote was no.|Pell resigned.",
    "They met on Sat.|Pell resigned.",
    "He went to Mass.|Pell did not.",
    "The pre-Jan. 6 plan and the mid-Oct. rally failed.",
    "The ex-Gov. Pell and then-Sen. Obama met anti-U.S. Shiite leaders.",
    "The Sept. 11 attacks mattered.",
    "It was bought by Acme Inc.|Smith said that he was glad.",
    "Acme Inc. Chairman Tom Pell said so.",
    "He said Acme Corp. President Tom Pell resigned.",
    "He said Apple Inc. Macintosh sales fell.",
    "It ended at 5 p.m.|Norvex said so.",
    "At 5 p.m. Norvex said so.",
    "He came at 5 p.m. ET on Monday.",
    "It starts at 9 a.m. Jan. 5.",
    "He lives in Washington, D.C.|Police found him there.",
    "He said the U.S. Navy was there.",
    "They had no plan B.|Pell resigned.",
    "J. K. Rowling and George W. Bush met Martin Luther King Jr. Day marchers.",
    "It cost $5.|Pell paid.",
    "It was 3.5.|Pell paid.",
    "She is No. 1.|Pell is No. 2.",
    "He has a Ph.D.|He teaches.",
    "Roe v. Wade fell.",
    "It is on Main St.|The shop is shut.",
    "He saw St. Louis and Mt. Etna.",
    "Apples, pears, etc.|They rotted.",
    'He said "no."|Police left.',
    "He said 'no'.|Police left.",
    "Is it No. 10?|Yes.",
    "See fig. 3 and pp. 4-5.",
    "Sgt. Maj. Lee, Cllr. Ann Pell and Lt.-Gen. Roy met Supt. Bo.",
    "The rate was 5%.|Pell paid.",
    "It is at example.com.|Pell paid.",
    "He won 3-1.|Pell lost.",
    "It was built under Henry VIII.|Pell bought it.",
    "It is 5 km.|Pell ran it.",
    "He is 6 ft. 2 in. tall.",
    "Its “Meth. We’re on it.” campaign failed.",
    "Why?|Nobody knows.",
    "It fell 5 pct.|Traders sold.",
    "El Niño came.|Ça va.",
    "It moved in May.|Workers like it.",
    "She said no.|Police came.",
    "The No. 2 seed lost on court no. 5 on Monday.",
    "The post-Sept. 11 rules held.",
    '"Why?" Pell asked.|Nobody knew.',
    "It ended in the 1980s.|Pell left.",
]
GERMAN = [
    "Er sagte: »Es ist gut.«|Dann ging er.",
    "»Es ist gut.|Wir gehen«, sagte er.|»Kommst du?«|Sie nickte.",
    "Er ging.|»Nein«, sagte sie.",
    "»Kommst du?«, fragte er.",
    "Zum 3. Mal kam er am 2. Tag ins 21. Jahrhundert.",
    "Er wurde 3.|Er ging.",
    "Es war 2019.|Bayern siegte.",
    "Sie siegten 2:1.|Bayern verlor.",
    "Bayern liegt auf Platz 3.|Dortmund führt.",
    "Er kam z. B. Montag bzw. Dienstag mit ca. 5 Mio. Euro.",
    "Er kam z.B. Montag u.a. Prof. Dr. Müller zu Hilfe.",
    "Vom 1. bis 3. Mai tagte die 75. Vollversammlung.",
    "Das ist so.|Polizisten kamen.",
    "Es war im Mai.|Arbeiter kamen.",
    "Papst Benedikt XVI. Ratzinger kam.",
    "Er wohnt in St. Gallen.",
    "Sie sagte: „Nein.“|Polizisten kamen.",
    "Der 1. FC Dornau stieg am 9. Mai in die 2. Liga auf.|Es war sein 17. Tor.",
]
OTHERS = [
    ("fr", "Il est né en mai.|Paul est parti."),
    ("fr", "Il dit : « Non ! »|Paul est parti."),
    ("fr", "« Pourquoi ? » demande Paul."),
    ("es", "Dijo que no.|Pedro se fue."),
    ("es", "Cayó al mar.|Pedro se fue."),
    ("es", "El Sr. García vive en EE. UU. desde 2001.|¿Por qué?"),
    ("it", "Ha detto no.|Mario è partito."),
    ("nl", "Hij zei nee.|Dhr. Jansen kwam o.a. Piet halen."),
    ("pl", "Było to w 2020 r.|Policja przyjechała na ul. Długą."),
    ("ru", "Это было в 2020 г.|Он жил на ул. Ленина, как и А. С. Пушкин."),
    ("sv", "Han sa nej.|Bl.a. Anna kom."),
    ("da", "Han kom den 3. maj.|Peter gik."),
    ("pt", "Caiu no mar.|Pedro saiu com o Sr. Silva."),
]
WITHOUT_SPACES = [
    "It began at 4:15 p.m.|Mayor Orland came.",
    'It sank.|"We swam," he said.',
    '"It sank."|They left.',
    "Why?|Nobody knows.",
    "It was in the U.S.|The end came.",
    "It rose 5%.|Pell left.",
    "It sank (again).|Pell left.",
    "She is No. 1.|Pell left.",
    "“It sank.”|“We swam.”",
]


@pytest.mark.parametrize(
    ("language", "text"),
    [*[("en", text) for text in ENGLISH], *[("de", text) for text in GERMAN], *OTHERS],
)
def test_sentence_ends(language, text):
    assert sentences([text.replace("|", " ")], language) == text.split("|")


@pytest.mark.parametrize("text", WITHOUT_SPACES)
def test_sentence_ends_without_a_space(text):
    assert sentences([text.replace("|", "")]) == text.split("|")
