"""Run every benchmark, and print the tables. --record also rewrites docs/speed.md."""

import sys
import tempfile
from argparse import ArgumentParser
from pathlib import Path

from benchmarks import page, scale, scorers, versus
from benchmarks.agreement import agreement
from benchmarks.timing import HERE
from companion.docs import fill
from evsum import corpora
from evsum.errors import EvsumError

DOCS = HERE.parent / "docs"


def main(duc: str, corpus_name: str, record: bool) -> None:
    """Benchmark on the corpus that is named, or else on DUC 2004, or on Reuters."""
    if record and (corpus_name or not duc):
        raise EvsumError("docs/speed.md has figures for DUC 2004; set only DUC=DIR")
    corpus = corpora.load(corpus_name or (f"{duc}:duc2004" if duc else "reuters"))
    clusters = list(corpus)
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        growth = scale.features(clusters, scratch)
        runs = {
            "cluster": versus.one_cluster(clusters, scratch),
            "pairs": scorers.libraries(clusters, scratch),
            "perl": scorers.perl(clusters, scratch),
            "corpus": versus.whole_corpus(clusters, scratch),
        }
    quality = versus.quality(runs["corpus"], corpus)
    blocks = {
        "machine": page.machine(),
        "targets": page.markdown(page.speed_ups(runs)),
        "corpus": page.markdown(quality),
        "growth": page.growth(growth),
        "agreement": agreement(clusters),
    }
    print(*blocks.values(), sep="\n")
    print(page.markdown(growth.reset_index(names="CPU seconds")))
    print("By CPU time, which a busy machine changes less:\n")
    print(page.markdown(page.speed_ups(runs, "cpu_seconds")))
    if record:
        fill(DOCS / "speed.md", blocks)
        fill(DOCS.parent / "README.md", {"speed": page.headline(quality)})
        figure = page.plot(quality, "DUC 2004")
        figure.savefig(DOCS / "speed.png", dpi=110, metadata={"Software": None})


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--duc", default="")
    parser.add_argument("--corpus", default="", dest="corpus_name")
    parser.add_argument("--record", action="store_true")
    try:
        main(**vars(parser.parse_args()))
    except EvsumError as error:
        sys.exit(str(error))
