"""Score pairs with rouge-score or rouge-score-rs, in the peers' own environment.

Usage: python peer_rouge.py MODULE PAIRS.jsonl
"""

import json
import sys
from importlib import import_module
from pathlib import Path

NAMES = {
    "rouge1": "rouge-1-f",
    "rouge2": "rouge-2-f",
    "rougeL": "rouge-l-f",
    "rougeLsum": "rouge-lsum-f",
}

if __name__ == "__main__":
    module, path = sys.argv[1:]
    library = import_module(f"{module}.rouge_scorer")
    scorer = library.RougeScorer(list(NAMES), use_stemmer=True)
    for pair in map(json.loads, Path(path).read_text("utf-8").splitlines()):
        scores = scorer.score_multi(pair["references"], pair["summary"])
        print(json.dumps({NAMES[name]: scores[name].fmeasure for name in NAMES}))
