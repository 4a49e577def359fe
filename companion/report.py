"""Run the notebooks, and write the report. report/ changes only once all has run.

Usage: python -m companion.report [--duc DIR] [--corpus C]

Each worker imports this module, so heavy imports wait until they are needed.
"""

import logging
import os
import shutil
import sys
import tempfile
from argparse import ArgumentParser
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import joblib
import papermill
from nbformat import NotebookNode

from companion.notebooks import NOTEBOOKS, execute
from companion.site.pages import REPORT
from evsum import corpora
from evsum.errors import EvsumError
from evsum.saving import save

AT_ONCE = 2  # notebooks; more would take over 2 GB of memory
MANIFEST = ".files"  # what the last build wrote


def duc_scores(duc: str, folder: Path) -> Path:
    """A copy of the record, with every study that this DUC folder allows run afresh."""
    from companion import results
    from companion.replication import record

    shutil.copytree(results.RECORD, folder)
    for name, scores in results.compute(duc):
        outcome = record.agreement(scores, record.read(name, results.RECORD))
        print(f"{name}: {outcome}", file=sys.stderr)
        scores.attrs["origin"] = f"Computed on DUC in this run; {outcome}"
        record.write(scores, name, folder)
    return folder


def from_anywhere(corpus: str) -> str:
    """A corpus's name or its full path, for the notebooks run in their own folder."""
    path, mark, year = corpus.partition(":")
    return f"{Path(path).resolve()}{mark}{year}" if Path(path).exists() else corpus


def run(path: Path, settings: dict[str, Any]) -> NotebookNode:
    """Execute a notebook with those of the settings that it has."""
    print(path.name, file=sys.stderr)
    known = papermill.inspect_notebook(path)
    return execute(path, **{name: settings[name] for name in settings if name in known})


def prepare_worker() -> None:
    """Hold a worker to its share of the cores, and keep Ctrl-C quiet."""
    logging.getLogger("asyncio").setLevel(logging.CRITICAL)
    cores = joblib.cpu_count()
    os.environ["LOKY_MAX_CPU_COUNT"] = str(max(1, cores // AT_ONCE))


def run_all(paths: list[Path], settings: dict[str, Any]) -> dict[Path, NotebookNode]:
    """Execute the notebooks side by side. After a failure, no further one starts."""
    started: dict[Path, Future[NotebookNode]] = {}
    running: set[Future[NotebookNode]] = set()
    with ProcessPoolExecutor(AT_ONCE, get_context("spawn"), prepare_worker) as pool:
        for path in paths:
            if len(running) == AT_ONCE:
                finished, running = wait(running, return_when=FIRST_COMPLETED)
                for future in finished:
                    future.result()  # raises its failure, if it has one
            started[path] = pool.submit(run, path, settings)
            running.add(started[path])
    return {path: future.result() for path, future in started.items()}


def files_in(folder: Path) -> set[str]:
    """Every file in a folder, by its path from there."""
    files = filter(Path.is_file, folder.rglob("*"))
    return {file.relative_to(folder).as_posix() for file in files}


def publish(site: Path, report: Path) -> None:
    """Copy a site into place, and delete what only an earlier build wrote there."""
    manifest = report / MANIFEST
    earlier = manifest.read_text("utf-8").splitlines() if manifest.exists() else []
    made = files_in(site)
    for name in sorted(made):
        (report / name).parent.mkdir(parents=True, exist_ok=True)
        save(report / name, (site / name).read_bytes())
    for name in files_in(report) - made:
        is_page = "/" not in name and name.endswith(".html")
        if is_page or name in earlier:
            (report / name).unlink()
    save(manifest, "".join(f"{name}\n" for name in sorted(made)).encode())


def build(
    notebooks: list[Path], report: Path, duc: str = "", corpus: str = "reuters"
) -> None:
    """Make the whole report in a scratch folder, and then move it into place."""
    corpora.load(corpus)  # a mistyped corpus fails at once
    with tempfile.TemporaryDirectory() as scratch:
        out = Path(scratch, "report")
        out.mkdir()
        settings = {
            "out": str(out),
            "interactive": True,
            "corpus": from_anywhere(corpus),
        }
        if duc:
            # In a process of its own, which frees its taggers before the notebooks run.
            with ProcessPoolExecutor(1, get_context("spawn")) as pool:
                fresh = pool.submit(duc_scores, duc, Path(scratch, "duc"))
                settings["duc_scores"] = str(fresh.result())
        executed = run_all(notebooks, settings)
        from companion.site.build import build as build_site

        print("The site", file=sys.stderr)
        build_site(executed, out)
        publish(out, report)


def leaderboard(report: Path) -> str:
    """Every system's scores on the run's corpus, for the terminal."""
    import pandas as pd

    table = pd.read_csv(report / "tables" / "leaderboard-corpus.csv", dtype=str)
    rows = table.drop(columns=["caption", "signature"]).to_string(index=False)
    return f"{table.caption[0]}\n{rows}"


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--duc", default="")
    parser.add_argument("--corpus", default="reuters")
    try:
        build(NOTEBOOKS, REPORT, **vars(parser.parse_args()))
    except EvsumError as error:
        sys.exit(f"{error}".splitlines()[0])
    except KeyboardInterrupt:
        sys.exit(130)
    print(leaderboard(REPORT))
    print("The report is in report/index.html")
