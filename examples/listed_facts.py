"""Filatova's model, with a language model to list the facts.

The model only says which sentences state which facts, so the summary stays verbatim.
It is asked through an OpenAI-compatible server, which receives the articles' text:

    evsum summarize ARTICLES \
        --system examples/listed_facts.py:facts,server=http://localhost:8080/v1,model=NAME

Add `,selector=exact` for the best choice of sentences, or `--budget fit` for one that
reads better. If the server wants a key, put it in EVSUM_SERVER_KEY.

This file has been tested only against a stand-in server, and with no real model.
"""

import json
import os
from http.client import HTTPException
from typing import Any
from urllib.request import Request, urlopen

from evsum.concepts.matrix import ConceptMatrix
from evsum.errors import EvsumError, SetupError
from evsum.text import Cluster

PATIENCE = 600  # seconds: a model on a laptop is slow
WEIGHTS = range(1, 5)
TASK = """\
Below are news articles on one story, with their sentences numbered.
List the 15 to 35 distinct facts that a short summary might state. Paraphrases are one \
fact. Weigh each: 4 for the main news, 3 for what any summary needs, 2 for support, \
1 for a detail. Give the numbers of ALL the sentences that, read alone, state it.
Reply with JSON only, in this form:
{"facts": [{"text": "A ferry sank", "weight": 4, "sentences": [1, 14]}]}
"""


def ask(server: str, model: str, question: str) -> bytes:
    """The server's answer to one message."""
    if not server.startswith(("http://", "https://")):
        raise SetupError("give the address, as in server=http://localhost:8080/v1")
    messages = [{"role": "user", "content": question}]
    body = json.dumps({"model": model, "messages": messages, "temperature": 0})
    headers = {"Content-Type": "application/json"}
    request = Request(f"{server.rstrip('/')}/chat/completions", body.encode(), headers)
    if key := os.environ.get("EVSUM_SERVER_KEY"):
        request.add_unredirected_header("Authorization", f"Bearer {key}")
    try:
        with urlopen(request, timeout=PATIENCE) as response:
            return response.read()
    except (OSError, HTTPException) as error:
        advice = "check `server`, `model` and EVSUM_SERVER_KEY"
        raise SetupError(f"{server} failed ({error}); {advice}") from None


def is_fact(fact: Any, sentences: range) -> bool:
    """Whether something has a text, a weight, and the numbers of real sentences."""
    match fact:
        case {"text": str(), "weight": weight, "sentences": list(numbers)}:
            return weight in WEIGHTS and all(n in sentences for n in numbers)
    return False


def facts_in(answer: bytes, sentences: range) -> list[dict[str, Any]]:
    """The facts in an answer, if all are well formed and a sentence states one."""
    try:
        reply = json.loads(answer)["choices"][0]["message"]["content"]
        # Models like to put words or a code fence around their JSON.
        found = list(
            json.loads(reply[reply.index("{") : reply.rindex("}") + 1])["facts"]
        )
    except (ValueError, LookupError, TypeError, AttributeError):
        raise EvsumError("the reply is no list of facts; try another model") from None
    for fact in found:
        if not is_fact(fact, sentences):
            raise EvsumError(
                f"the reply has a bad fact, {fact!r:.90}; try another model"
            )
    if not any(fact["sentences"] for fact in found):
        raise EvsumError("the reply links no fact to a sentence; try another model")
    return found


def facts(cluster: Cluster, server: str = "", model: str = "") -> ConceptMatrix:
    """The concepts are the facts that a model lists."""
    numbers = range(1, len(cluster.sentences) + 1)
    lines = [
        ("\n" if sentence.position == 0 else "") + f"[{number}] {sentence.text}"
        for number, sentence in zip(numbers, cluster.sentences, strict=True)
    ]
    found = facts_in(ask(server, model, TASK + "\n".join(lines)), numbers)
    held = [[f["text"] for f in found if n in f["sentences"]] for n in numbers]
    weights = {fact["text"]: fact["weight"] for fact in found}
    return ConceptMatrix.of(cluster.sentences, held, weights)
