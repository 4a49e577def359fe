"""Shortening English sentences by deletion. There is no parser, so a rule that is in doubt does nothing."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import combinations

from evsum import resources
from evsum.beyond.briefing.readable import broken
from evsum.text import Cluster, Sentence

Span = tuple[int, int]
MOST, LEAST, LONGEST = (
    4,
    5,
    600,
)  # cuts in a sentence, words left of it, and its characters
WORDS = {  # in the file, a star stands for any letters
    kind: re.compile(
        r"(?i)\b(?:{})\b".format(
            words.replace(" ", "|").replace("_", " ").replace("*", r"\w*")
        )
    )
    for kind, words in resources.table("trim_words.tsv").items()
}
QUOTATION = re.compile(
    r"(?:``|[“«„‘`\"]|(?<!\w)'(?=\w)).*?(?:''|[”»\"]|['’](?!\w)(?<!s['’])|$)"
)

DAY = r"(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day"
WHEN = rf"(?:(?:early|late) )?{DAY}(?: (?:morning|afternoon|evening|night))?"
LATELY = r"(?:(?:late |early )?last|(?:earlier )?this) (?:week|month|weekend)|today|yesterday"
PAST = (
    r"(?:[a-z]{2,}ed|said|told|met|began|won|lost|took|left|fell|rose|came|went|made|gave|held|sent|struck|flew|sank"
    r"|sold|bought|became|brought|broke|fought|spoke|swept|threw|drew|led|ran)"
)
VERB = rf"(?:is|are|was|were|has|have|had|will|would|{PAST})"
THE = r"(?:the|an?|he|she|it|they|his|her|its|their)"
DOING = rf"[a-z]{{3,}}ing (?=(?:{THE}|to|in|on|up|off|more|\d+|[A-Z]\w+)\b)"
PLAIN = r"(?:[^,;:()\"`“”—-]|(?<=\d),(?=\d{3})|(?<=\w)-(?=\w))"  # a character within one clause
NO_VERB = rf"(?:(?!\b{VERB}\b){PLAIN})"
MAIN = (  # the sentence opens with its main clause
    r"^(?!(?:In|On|At|By|For|From|To|Of|With\w*|As|After|Before|During|Since|Until|Under|Among|Amid|Across|Over|Near"
    r"|Like|Unlike|Outside|Inside|Around|Through\w*|Despite|If|Unless|Wh[a-z]+|Although|Though|Because|Once|Even|Given"
    r"|Last|Next|This|Now|Then|Earlier|Later|But|And|Yet|So|Still|However|Meanwhile|Just|\w+(?:ing|ly|ed|day))\b"
    r"(?<!United)(?<!White))"
)
CLAUSE = rf"(?:{MAIN}|^{PLAIN}+, (?={THE} ))(?={PLAIN}*\b{VERB}\b){PLAIN}{{30,}}"  # a whole main clause
NESTING = r"\b(?:wh\w+|that|how|both|between|c[ao]mes?|occurred|happened|began)\b"
SIMPLE = rf"{MAIN}(?={NO_VERB}+{PAST} )(?:(?!{NESTING}){PLAIN}){{45,}}"  # one that holds no other
END = rf"(?=\.$|, {PLAIN}+ said\.$)"
PREDICATE = rf"{VERB} (?!by |and |or ){PLAIN}+(?:{END}|, {DOING})"
NEXT = r"(?=\.$|, [a-z]| (?:that|to|in|on|at|for|with|by|after|when|over|and [a-z]+ed|he|she|it|they)\b)"

RULES = {  # in each, the group is what goes
    "aside": [
        rf"{SIMPLE}(, (?:and|while) {THE} {NO_VERB}*{VERB} {PLAIN}+){END}",
        rf"{CLAUSE}(, (?:an?|the (?:first|second|third|former|\w+est)) (?!.* (?:and|or) ){NO_VERB}+(?<![a-z]s)){END}",
        rf"{CLAUSE}(?<!ing)(, (?:including|{DOING}){PLAIN}+){END}",
        rf"{CLAUSE}(, (?:who|which|whose|where|an? \w+ that) {PLAIN}+){END}",
        rf"^((?:After|Amid|Following|Facing|In an? (?:\w+ )?(?:move|effort|attempt|bid|blow|setback)) {PLAIN}+, )"
        rf"(?=(?:the|an?|[A-Z]\w+) {NO_VERB}*{PREDICATE})",
        rf"{MAIN}{NO_VERB}*[A-Z][\w-]+(, (?:an?|the) {NO_VERB}+,)(?= {PREDICATE})",
        rf"{MAIN}{PLAIN}+(, (?:who|which|whose) {PLAIN}+,)(?= {PREDICATE})",
        rf"^{PLAIN}+( (?:--|—) (?!or |in |by |so |as |at |for |on ){PLAIN}+ (?:--|—))(?= [a-z])(?!.*(?:--|—))",
        rf"^{PLAIN}*[A-Z][a-z]+(, \d\d,)(?= {VERB} )",
        r"\w( \((?:[$£€]?\d|dlrs |an? |the |also |formerly |pictured)[^()]*\))(?=[ ,.])",
        r"\b[A-Z][a-z]+( \([A-Z]{2,6}\))(?=[ ,.])",
    ],
    "detail": [
        rf"{SIMPLE}(?<!ed)(?<!ly)( (?:after|while) (?:{DOING}|{THE} ){PLAIN}+){END}",
        rf"[a-z]( (?:already|currently|finally|quickly|immediately|recently|sharply|strongly))(?= (?:been|{PAST}) )",
        rf"^((?:On {WHEN}|(?:Earlier|Last) (?:this )?(?:week|month)), )(?={THE} |[A-Z][a-z]+ [A-Za-z])",
        rf"\w( on {WHEN})(?:{NEXT}|(?= {VERB} ))",
        rf"\w( (?:{WHEN}|{LATELY})){NEXT}",
    ],
    "connective": [
        r"^((?:But|And) )(?!for\b|yet\b|so\b|then\b|\W)",
        r"^((?:However|Meanwhile|Moreover|Furthermore|Nevertheless|Nonetheless|Still|Also|Indeed|In fact|In addition"
        r"|Separately|Additionally), )(?!though|too)",
        rf"\b(?:said|says)(?: {DAY})?( that)(?= {THE} | [A-Z])(?!.* that )",
        r"(?<!but)( also)(?= (?:said|[a-z]+ed)\b)",
    ],
}
COMPILED = [(kind, re.compile(rule)) for kind, rules in RULES.items() for rule in rules]


def safe(kind: str, before: str, part: str, after: str) -> bool:
    """Whether a sentence says nothing new without this part."""
    text = before + part + after
    if any(WORDS[words].search(part) for words in ("negation", "hedge", "source")):
        return (
            kind == "connective"
        )  # `But` and `However` only join this sentence to another
    if (
        kind == "detail"
        and (  # a detail narrows a statement: `did not vote on Monday`, `is closed on Sunday`
            WORDS["negation"].search(text)
            or WORDS["unsettled"].search(before.rpartition(",")[2] or after)
            or WORDS["binding"].fullmatch(before.rpartition(" ")[2])
            or len(re.findall(DAY, text)) > 1
            or not re.search(rf"\b{PAST}\b", text)
        )
    ):
        return False
    # A clause may be the defence against an accusation, or say who the source is.
    is_clause = (kind == "aside" and part[:2] != " (") or len(part.split()) > 4
    return not (
        is_clause
        and (WORDS["accusation"].search(text) or WORDS["source"].match(after.lstrip()))
    )


def spans(text: str) -> list[Span]:
    """The parts that a whole sentence can do without, outside any quotation."""
    if len(text) > LONGEST or broken(text):
        return []
    found: list[Span] = []
    quotations = [quotation.span() for quotation in QUOTATION.finditer(text)]
    for kind, rule in COMPILED:
        if match := rule.search(text):
            start, end = match.span(1)
            is_free = all(
                end <= left or right <= start for left, right in found + quotations
            )
            if is_free and safe(kind, text[:start], match[1], text[end:]):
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
    if (
        parts and parts[0][0] == 0 and text.partition(" ")[0].islower()
    ):  # but iPhone stays
        text = text[0].upper() + text[1:]
    return replace(sentence, text=text, cuts=tuple(cuts))


def trims(sentence: Sentence, language: str = "en") -> list[Sentence]:
    """Every shorter form of a sentence, the shortest last."""
    parts = spans(sentence.text) if language == "en" else []
    return [
        without(sentence, some)
        for n in range(len(parts))
        for some in combinations(parts, n + 1)
    ]


def trimmed(cluster: Cluster, spare: Callable[[str], bool] = bool) -> Cluster:
    """A cluster with every cut made or, if that is given, every cut whose words are `spare`."""

    def shortest(sentence: Sentence) -> Sentence:
        return without(
            sentence,
            [
                span
                for span in spans(sentence.text)
                if spare(sentence.text[slice(*span)])
            ],
        )

    documents = (
        replace(d, sentences=tuple(map(shortest, d.sentences)))
        for d in cluster.documents
    )
    return (
        replace(cluster, documents=tuple(documents))
        if cluster.language == "en"
        else cluster
    )
