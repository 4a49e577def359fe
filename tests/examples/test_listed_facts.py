"""The example that asks a server for facts, against a stand-in on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

import evsum
from evsum import corpora
from evsum.cli import main

SYSTEM = f"{Path(__file__).parents[2] / 'examples' / 'listed_facts.py'}:facts"
FERRY = corpora.load("sample")["ferry"]
TEXTS = [sentence.text for sentence in FERRY.sentences]
SINKING = {"text": "A ferry sank", "weight": 4, "sentences": [1]}


def answer(content):
    return json.dumps({"choices": [{"message": {"content": content}}]})


def listing(*facts):
    return answer(f"Here:\n```json\n{json.dumps({'facts': facts})}\n```")


class StandIn(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.asked.append((self.path, self.headers["Authorization"], body))
        self.send_response(self.server.status)
        self.end_headers()
        self.wfile.write(self.server.answer.encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.delenv("EVSUM_SERVER_KEY", raising=False)
    with HTTPServer(("127.0.0.1", 0), StandIn) as stand_in:
        stand_in.asked, stand_in.status, stand_in.answer = [], 200, listing(SINKING)
        address = f"http://127.0.0.1:{stand_in.server_port}/v1"
        stand_in.system = f"{SYSTEM},server={address},model=tiny:1b"
        threading.Thread(target=stand_in.serve_forever, args=[0.01]).start()
        yield stand_in
        stand_in.shutdown()


@pytest.mark.parametrize("budget", ["fit", "fill", "cut"])
def test_the_summary_states_the_facts_that_the_server_lists(server, budget):
    server.answer = listing(
        *(
            {"text": fact.text, "weight": fact.weight}
            | {"sentences": [TEXTS.index(text) + 1 for text in fact.sentences]}
            for fact in FERRY.facts
        )
    )
    summary = evsum.summarize(FERRY, 100, server.system, budget=budget)
    stated = {concept for step in summary.steps for concept in step.covered}
    assert "A ferry sank" in " ".join(stated) and len(stated) > len(summary.sentences)
    assert all(sentence.text in " ".join(TEXTS) for sentence in summary.sentences)
    assert len(summary.text.split()) <= 100


def test_sentences_count_from_one(server):
    server.answer = listing(SINKING | {"sentences": [len(TEXTS)]})
    assert evsum.summarize(FERRY, sentences=1, system=server.system).text == TEXTS[-1]
    [(path, key, body)] = server.asked
    assert (path, key, body["model"]) == ("/v1/chat/completions", None, "tiny:1b")
    assert body["messages"][0]["content"].endswith(f"[{len(TEXTS)}] {TEXTS[-1]}")


def test_a_key_is_sent_if_there_is_one(server, monkeypatch):
    monkeypatch.setenv("EVSUM_SERVER_KEY", "made-up")
    evsum.summarize(FERRY, system=server.system)
    assert server.asked[0][1] == "Bearer made-up"


def test_it_runs_from_the_command_line(server, write, capsys):
    article = write("a.txt", "\n\n".join(TEXTS[:8]))
    main(["summarize", str(article), "--system", server.system, "--budget", "fit"])
    assert TEXTS[0] in " ".join(capsys.readouterr().out.split())


@pytest.mark.parametrize(
    "bad",
    [
        "<html>",
        "[]",
        answer(None),
        answer("I cannot."),
        answer('{"facts": [{"text": "cut short"}'),
        answer('{"facts": 3}'),
        listing(),
        listing("A ferry sank"),
        listing(SINKING | {"sentences": []}),
        listing(SINKING | {"sentences": [0]}),
        listing(SINKING | {"sentences": [len(TEXTS) + 1]}),
        listing(SINKING | {"sentences": ["1"]}),
        listing(SINKING | {"weight": -1}),
        listing(SINKING | {"text": None}),
    ],
)
def test_a_bad_reply_is_refused(server, bad):
    server.answer = bad
    with pytest.raises(evsum.EvsumError, match=r"the reply .*; try another model"):
        evsum.summarize(FERRY, system=server.system)


def test_a_servers_refusal_is_one_line(server):
    server.status = 401
    with pytest.raises(evsum.EvsumError, match=r"failed \(HTTP Error 401.*; check"):
        evsum.summarize(FERRY, system=server.system)


def test_there_is_no_default_address():
    with pytest.raises(evsum.EvsumError, match="give the address"):
        evsum.summarize(FERRY, system=SYSTEM)
