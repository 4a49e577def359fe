"""Shortening English sentences by deletion. There is no parser, so a rule that is in doubt does nothing."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from evsum.text import Cluster, Sentence

Span = tuple[int, int]
MOST, LEAST, LONGEST = 4, 5, 600  # cuts in a sentence, words left of it, and its characters


def anywhere(words: str) -> re.Pattern[str]:
    """A pattern for any of these words, in any case. A star stands for any ending."""
    return re.compile(r"(?i)\b(?:{})\b".format("|".join(words.replace("*", r"\w*").split()).replace("_", " ")))


NEGATION = anywhere(r"""no not never neither nor none nobody nothing nowhere cannot without \w+n['’]t non* hardly
    scarcely barely rarely seldom only fail* refus* declin* deny* deni* reject* lack* unable except* exclud* absent""")
HEDGE = anywhere("""may might could would should can if unless until whether although though but yet despite however
    perhaps maybe possib* probab* likely unlikely apparent* appear* seem* presum* suppos* purport* reput* ostensib*
    potential* rumo* specul* believ* think* thought expect* estimat* approximat* roughly about_[$£€]?[0-9]* nearly
    almost at_least at_most up_to assum* pending barring provid* depend* subject_to condition* tentativ* provision*
    prelimin* partly partial* somewhat arguab* doubt* question* disput* contest* fear* hop* so-called self-* un*ed
    un*ble unclear unknown uncertain untrue unofficial* fals* wrong* fake* hoax* mistak* erro* retract* withdr*""")
SOURCE = anywhere("""say* said tell* told according per claim* report* cit* quot* stat(?:e[ds]|ing|ement*) announc*
    add(?:s|ed|ing) not(?:es|ed|ing) writ* wrote argu* assert* insist* contend* maintain* warn* suggest* indicat* call*
    describ* confirm* acknowledg* admit* conced* testi* show* find* found reveal* predict* explain* declar* complain*
    attribut* source* spokes* official* witness* police prosecutor* authorities interview* stud(?:y|ies) poll* survey*
    view* opinion* account* word* speak* spoke via""")
ACCUSATION = anywhere("""accus* alleg* suspect* charg* blam* indict* convict* acquit* clear(?:ed|ing) exonerat*
    innocen* guilt* overturn* quash* pardon* dismiss* fraud* brib* stole steal* lied""")
NUMBER_OF_DAYS = re.compile(DAY := r"(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day")
QUOTATION = re.compile(r"(?:``|[“«„‘`]|\"|(?<!\w)'(?=\w)).*?(?:''|[”»\"]|['’](?!\w)(?<!s['’])|$)")

PAST = r"(?:\w{2,}ed|said|told|met|began|won|took|left|fell|rose|came|went|made|gave|held|sent|struck|flew|spoke)"
VERB = rf"(?:is|are|was|were|has|have|had|will|would|{PAST})"
SUBJECT = r"(?:the|an?|he|she|it|they|his|her|its|their)"
OPENER = (  # of something other than the main clause
    r"(?:In|On|At|By|For|From|To|Of|With\w*|As|After|Before|During|Since|Until|Under|Among|Amid|Across|Over|Near|Like"
    r"|Unlike|Outside|Inside|Around|Through\w*|Despite|If|Unless|When\w*|Wh\w+|Although|Though|Because|Once|Even|Given"
    r"|Last|Next|This|Now|Then|Today|Yesterday|Earlier|Later|But|And|Yet|So|Still|However|Meanwhile|Just|\w+(?:ing|ly|ed|day))\b"
)
PLAIN = r"(?:[^,;:()\"`“”—-]|(?<=\d),(?=\d{3})|(?<=\w)-(?=\w))"  # a character within one clause
CLAUSE = rf"^(?:(?!{OPENER})|{PLAIN}+, (?={SUBJECT} ))(?={PLAIN}*\b{VERB}\b){PLAIN}{{30,}}"  # a whole main clause
DOING = rf"[a-z]{{3,}}ing (?=(?:{SUBJECT}|to|in|on|up|off|more|some|\d+|[A-Z]\w+)\b)"
END = rf"(?=\.$|, {PLAIN}+ said\.$)"
WHEN = rf"(?:(?:early|late) )?{DAY}(?: (?:morning|afternoon|evening|night))?"
NEXT = r"(?=\.$|, [a-z]| (?:that|to|in|on|at|for|with|by|after|as|when|over|and [a-z]+ed|he|she|it|they)\b)"

# In each rule, the group is what goes.
CONNECTIVES = [
    r"^((?:But|And) )(?!for\b|yet\b|so\b|then\b|\W)",
    r"^((?:However|Meanwhile|Moreover|Furthermore|Nevertheless|Nonetheless|Still|Also|Indeed|In fact|In addition"
    r"|Separately|Additionally), )(?!though|too)",
    rf"\b(?:said|says)( that)(?= {SUBJECT} )(?!.* and that )",
    r"(?<!but)( also)(?= (?:said|[a-z]+ed)\b)",
]
DATES = [  # these narrow a statement, so a negative one keeps them
    rf"^((?:On {WHEN}|(?:Earlier|Last) (?:this )?(?:week|month)), )(?={SUBJECT} |[A-Z][a-z]+ [A-Za-z])",
    rf"(?<! and)(?<! or)(?<!,)(?<! is)(?<! was)(?<! than)( on {WHEN})(?:{NEXT}|(?= {VERB} ))",
    rf"\b{PAST}(?<!named)(?<!hated)(?<!liked)(?<!loved)(?<!picked)(?<!ferred)( {WHEN})(?! as){NEXT}",
]
ASIDES = [
    r"(?<=\w)( \([^()]+\))(?=[ ,.])",
    rf"^{PLAIN}*[A-Z][a-z]+(, \d\d,)(?= {VERB} )",
    rf"^{PLAIN}+( (?:--|—) {PLAIN}+ (?:--|—))(?= [a-z][^—]*$)(?!.*--)",
    rf"^(?!{OPENER}){PLAIN}+(, (?:who|which|whose) {PLAIN}+,)(?= {VERB} (?!by |and |or ){PLAIN}+{END})",
    rf"^(?!{OPENER})(?:[A-Z][\w.'’-]* )*[A-Z][\w-]+(, (?:an?|the) {PLAIN}+,)(?= {VERB} (?!by |and ){PLAIN}+{END})",
    rf"{CLAUSE}(, (?:who|which|whose|where) {PLAIN}+){END}",
    rf"{CLAUSE}(?<!ing)(, (?:including|{DOING}){PLAIN}+){END}",
]
RULES = [(re.compile(rule), kind) for kind in (CONNECTIVES, DATES, ASIDES) for rule in kind]


def spans(text: str) -> list[Span]:
    """The parts of a sentence that it can do without. None is in a quotation, or negates, hedges or attributes."""
    found: list[Span] = []
    for rule, kind in RULES if len(text) <= LONGEST else []:
        if not (match := rule.search(text)):
            continue
        start, end = match.span(1)
        if kind is DATES and (NEGATION.search(text) or len(NUMBER_OF_DAYS.findall(text)) > 1):
            continue
        if kind is ASIDES and (ACCUSATION.search(text) or any(p.search(match[1]) for p in (NEGATION, HEDGE, SOURCE))):
            continue
        if kind is ASIDES and SOURCE.match(text[end:].lstrip()):  # the aside says who the source is
            continue
        if all(end <= a or b <= start for a, b in [*found, *(quote.span() for quote in QUOTATION.finditer(text))]):
            found.append((start, end))
    found = sorted(found[:MOST])
    return found if len(without(Sentence(text), found).text.split()) >= LEAST else []


def without(sentence: Sentence, parts: Sequence[Span]) -> Sentence:
    """A sentence with these parts deleted, and a record of them."""
    text, cuts, kept = "", [], 0
    for start, end in parts:
        text += sentence.text[kept:start]
        cuts.append((len(text), sentence.text[start:end]))
        kept = end
    text += sentence.text[kept:]
    if parts and parts[0][0] == 0 and text.partition(" ")[0].islower():  # but iPhone stays
        text = text[0].upper() + text[1:]
    return replace(sentence, text=text, cuts=tuple(cuts))


def trims(sentence: Sentence, language: str = "en") -> list[Sentence]:
    """Every shorter form of a sentence, the shortest last."""
    parts = spans(sentence.text) if language == "en" else []
    return [without(sentence, some) for n in range(len(parts)) for some in combinations(parts, n + 1)]


def trimmed(cluster: Cluster) -> Cluster:
    """A cluster with each sentence in its shortest form."""
    documents = (
        replace(document, sentences=tuple([s, *trims(s, cluster.language)][-1] for s in document.sentences))
        for document in cluster.documents
    )
    return replace(cluster, documents=tuple(documents))
