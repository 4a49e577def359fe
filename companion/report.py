"""Run the notebooks, and write the report. Nothing in report/ changes until every notebook has run.

Usage: python -m companion.report [--duc DIR] [--corpus C]
"""

import shutil
import sys
import tempfile
from argparse import ArgumentParser
from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import Any

import papermill

from companion import results
from companion.notebooks import NOTEBOOKS, execute
from companion.pages import REPORT, ROOT, Page, prose, render
from companion.replication import record
from evsum import corpora
from evsum.errors import EvsumError
from evsum.saving import save
from evsum.tagging import pipelines

# The front page gathers the tables and figures whose files start like this.
FRONT = {
    "": ("claims",),
    "Filatova & Hatzivassiloglou 2004": ("filatova-table", "filatova-figure"),
    "Xu et al. 2006": ("xu-table", "xu-figure"),
    "Beyond the papers": ("leaderboard",),
}
FOR_INSTRUCTORS = ROOT / "docs" / "teaching.md"
LEGEND = """*Published* numbers are the papers'. *Recorded* ones are ours on DUC, which needs NIST's agreement. Those
*computed now* come from this run. The references of `reuters` are only its headlines, which is weak evidence.
A star marks a difference in mean score with p < 0.05."""


def duc_scores(duc: str, folder: Path) -> Path:
    """A copy of the record in which every study that this DUC folder allows is computed afresh."""
    shutil.copytree(results.RECORD, folder)
    for name, scores in results.compute(duc):
        outcome = record.agreement(scores, record.read(name, results.RECORD))
        print(f"{name}: {outcome}", file=sys.stderr)
        scores.attrs["origin"] = f"Computed on DUC in this run; {outcome}"
        record.write(scores, name, folder)
    return folder


def run(path: Path, settings: dict[str, Any]) -> Page:
    """Execute a notebook with those of the settings that it has."""
    print(path.name, file=sys.stderr)
    known = papermill.inspect_notebook(path)
    notebook = execute(
        path, **{name: value for name, value in settings.items() if name in known}
    )
    return Page(f"{path.stem}.html", path, notebook.cells)


def front(notebooks: list[Page]) -> Iterator[tuple[str, list[Any]]]:
    """Each section of the front page: its opening, and its outputs."""
    outputs = [
        shown
        for page in notebooks
        for cell in page.cells
        for shown in cell.get("outputs", [])
    ]
    marked = [shown for shown in outputs if "exhibit" in shown.get("metadata", {})]
    for title, starts in FRONT.items():
        opening = (
            f"## {title}\n\n{LEGEND}"
            if title
            else (REPORT / "template" / "opening.md").read_text("utf-8")
        )
        yield (
            opening,
            [
                shown
                for shown in marked
                if Path(shown.metadata.exhibit.file).name.startswith(starts)
            ],
        )


def readme(sections: list[tuple[str, list[Any]]], folder: Path) -> str:
    """The front page as Markdown, for a code host."""
    parts = []
    for opening, outputs in sections:
        parts.append(opening.strip())
        for file, exhibit in {
            shown.metadata.exhibit.file: shown.metadata.exhibit for shown in outputs
        }.items():
            body = (
                (folder / file).read_text("utf-8").strip()
                if file.endswith(".md")
                else f"![{Path(file).stem}]({file})"
            )
            parts += [f"### {exhibit.caption}".replace("*", r"\*"), body]
            parts += [f"<sub>{escape(note)}</sub>" for note in exhibit.notes]
    return "\n\n".join(parts) + "\n"


def build(
    notebooks: list[Path], report: Path, duc: str = "", corpus: str = "reuters"
) -> None:
    """Make the whole report in a scratch folder, and then move it into place."""
    corpora.load(corpus)
    pipelines.describe(pipelines.usual_model("en"))
    with tempfile.TemporaryDirectory() as scratch:
        out = Path(scratch, "report")
        out.mkdir()
        path, mark, year = corpus.partition(
            ":"
        )  # the notebooks run in a folder of their own
        settings = {"out": str(out), "interactive": True}
        settings["corpus"] = (
            f"{Path(path).resolve()}{mark}{year}" if Path(path).exists() else corpus
        )
        if duc:
            settings["duc_scores"] = str(duc_scores(duc, Path(scratch, "duc")))
        executed = [run(path, settings) for path in notebooks]
        sections = list(front(executed))
        cells = [
            c
            for text, shown in sections
            for c in (
                prose(text),
                {"cell_type": "code", "source": "", "outputs": shown},
            )
        ]
        manual = [
            *sorted({*ROOT.glob("docs/*.md")} - {FOR_INSTRUCTORS}),
            ROOT / "data" / "README.md",
        ]
        pages = [Page("index.html", REPORT / "README.md", cells), *executed]
        pages += [
            Page(
                f"{p.parent.name}-{p.stem.lower()}.html",
                p,
                [prose(p.read_text("utf-8"))],
            )
            for p in manual
        ]
        for page in pages:
            (out / page.file).write_text(render(page, pages), "utf-8")
        (out / "README.md").write_text(readme(sections, out), "utf-8")
        for made in filter(Path.is_file, out.rglob("*")):
            (target := report / made.relative_to(out)).parent.mkdir(
                parents=True, exist_ok=True
            )
            save(target, made.read_bytes())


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
    print("The report is in report/index.html")
