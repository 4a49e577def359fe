import inspect
import os
import pkgutil
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

import evsum
from companion import docs
from evsum import resources
from evsum.running.systems import SELECTORS, SYSTEMS

ROOT = Path(__file__).parent.parent
PAGES = [
    ROOT / "README.md",
    *sorted(ROOT.glob("docs/*.md")),
    ROOT / "data" / "README.md",
]
NOT_HERE = re.compile(
    r"^(make|pip|git|bwrap|cd) |DUC|MULTILING|DIR", re.M
)  # they build, install or need a corpus


def examples(page, language):
    found = re.findall(
        rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S
    )
    return "\n".join(example for example in found if not NOT_HERE.search(example))


@pytest.mark.parametrize(
    ("page", "language"),
    [
        pytest.param(p, k, id=f"{p.parent.name}/{p.name}-{k}")
        for p in PAGES
        for k in ("sh", "python")
        if examples(p, k)
    ],
)
def test_the_examples_run(page, language, tmp_path):
    shutil.copytree(resources.FOLDER / "sample" / "flood", tmp_path / "articles")
    runner = ["bash", "-euo", "pipefail"] if language == "sh" else [sys.executable]
    path = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    command = [*runner, "-c", examples(page, language)]
    done = subprocess.run(
        command, cwd=tmp_path, env=os.environ | path, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    "page",
    [*PAGES, ROOT / "report" / "README.md"],
    ids=lambda p: f"{p.parent.name}/{p.name}",
)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#:]+)[)#]", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_figures_in_the_docs_are_those_of_the_record():
    for page, blocks in docs.blocks().items():
        text = page.read_text("utf-8")
        assert all(block in text for block in blocks.values()), (
            "run: python -m companion.docs"
        )


@pytest.mark.parametrize("name", SYSTEMS)
def test_the_table_of_systems_has_every_option_with_its_default(name):
    page = (ROOT / "docs" / "systems.md").read_text("utf-8")
    row = "".join(re.findall(rf"^\| `{name}` \|.*", page, re.M))
    assert row, f"add {name} to the table in docs/systems.md"
    signature = inspect.signature(SYSTEMS[name].concepts, eval_str=True)
    _, *parameters = signature.parameters.values()
    for option in (p for p in parameters if p.kind != p.KEYWORD_ONLY):
        default = str(option.default).removesuffix(".0")
        assert f"`{option.name}={default}`" in row
        assert all(f"{value}`" in row for value in get_args(option.annotation))
    assert all(f"{selector}`" in page for selector in SELECTORS)


def test_the_reading_order_names_what_exists():
    names = re.findall(
        r"\b(?:events|graph|concepts|selection)\.[\w.]*\w", evsum.__doc__
    )
    assert len(names) > 15
    assert all(callable(pkgutil.resolve_name(f"evsum.{name}")) for name in names)
    page = (ROOT / "docs" / "systems.md").read_text("utf-8")
    paths = re.findall(r"`([\w/]+(?:/|\.py))`", page.partition("## Reading the")[2])
    assert paths and all((ROOT / "evsum" / path).exists() for path in paths)


def test_the_citation_has_this_version():
    assert f"\nversion: {evsum.__version__}\n" in (ROOT / "CITATION.cff").read_text(
        "utf-8"
    )
