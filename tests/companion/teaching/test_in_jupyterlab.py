"""A student works a lab, and a lecturer shows slides, in a JupyterLab on loopback."""

import json
import os
import re
import secrets
import shutil
import subprocess
import sys
import time

import nbformat
import pytest
from playwright.sync_api import expect

from companion.notebooks import FOLDER
from companion.teaching.labs import STOPPED

NOTEBOOK = "03-maximum-coverage.ipynb"
SETTINGS = FOLDER.parent / "coursework" / "lab"  # those of `make lab`
CELLS = nbformat.read(FOLDER / NOTEBOOK, 4).cells
IDLE = "Python 3 (ipykernel) | Idle"
PATIENCE = 180  # seconds
OFFLINE = [
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
]


def address_of(server, runtime):
    """Where a server says that it listens, once it does."""
    deadline = time.monotonic() + PATIENCE
    while server.poll() is None and time.monotonic() < deadline:
        for file in runtime.glob("jpserver-*.json"):
            if text := file.read_text():
                return json.loads(text)["url"]
        time.sleep(0.1)
    pytest.fail("JupyterLab did not start")


@pytest.fixture
def jupyterlab(tmp_path):
    """The address of a copy of the notebook, with none of the user's settings."""
    shutil.copy(FOLDER / NOTEBOOK, tmp_path)
    token = secrets.token_hex()
    private = ["JUPYTER_CONFIG", "JUPYTER_DATA", "JUPYTER_RUNTIME"]
    environment = os.environ | {f"{name}_DIR": str(tmp_path / name) for name in private}
    environment |= {
        "JUPYTER_CONFIG_PATH": str(SETTINGS),
        "PYTHONSTARTUP": str(SETTINGS / "startup.py"),
        "JUPYTER_TOKEN": token,
        "PYTHONPATH": str(FOLDER.parent),
    }
    command = [sys.executable, "-m", "jupyterlab", "--ip=127.0.0.1", "--port=0"]
    command += ["--no-browser", "--allow-root", "--expose-app-in-browser", *OFFLINE]
    command += [f"--notebook-dir={tmp_path}"]
    with subprocess.Popen(command, cwd=FOLDER.parent, env=environment) as server:
        try:
            address = address_of(server, tmp_path / "JUPYTER_RUNTIME")
            yield f"{address}lab/tree/{NOTEBOOK}?token={token}"
        finally:
            server.terminate()


class Tab:
    """The notebook in a browser, on a projector's screen."""

    def __init__(self, browser, address):
        self.page = browser.new_page(viewport={"width": 1280, "height": 720})
        self.page.set_default_timeout(1000 * PATIENCE)
        self.asked = []
        self.page.on("request", lambda request: self.asked.append(request.url))
        self.page.goto(address)
        self.sees(IDLE)

    def notebook(self, script):
        return self.page.evaluate(f"jupyterapp.shell.currentWidget.{script}")

    def command(self, name):
        self.page.evaluate(f"jupyterapp.commands.execute('{name}')")

    def text(self, words):
        return self.page.get_by_text(words).filter(visible=True)

    def sees(self, words):
        self.text(words).first.wait_for()

    def press(self, button):
        self.page.get_by_role("button", name=button, exact=True).click()

    def reload(self):
        self.notebook("context.save()")
        self.page.reload()
        self.sees(IDLE)


def test_a_lab_works_or_says_what_to_run(browser, jupyterlab):
    tab = Tab(browser, jupyterlab)
    place = next(n for n, cell in enumerate(CELLS) if "\nlab(" in cell.source)
    tab.notebook(f"content.activeCellIndex = {place}")
    tab.command("notebook:run-cell")
    tab.sees("is not defined; run the cells above first")

    tab.command("notebook:run-all-cells")
    tab.press("Back")
    tab.sees("The adaptive selector, after 4 of 5 steps")
    assert not tab.text(STOPPED).count()

    tab.reload()
    tab.page.get_by_label("selector", exact=True).select_option("static")
    tab.sees("The static selector, after 4 of 5 steps")

    tab.page.close()
    tab = Tab(browser, jupyterlab)
    budget = tab.page.locator(".widget-slider", has_text="words")
    budget.locator(".widget-readout").fill("10")
    budget.locator(".widget-readout").press("Enter")
    tab.sees("The static selector, after 1 of 1 step")

    tab.notebook("sessionContext.restartKernel()")
    tab.sees(STOPPED)
    expect(budget).to_be_hidden()
    tab.reload()
    tab.sees(STOPPED)
    tab.sees("The adaptive selector, after 5 of 5 steps")
    tab.page.close()


@pytest.mark.parametrize("number", ["01", "02", "03", "04", "08", "11"])
def test_a_deck_has_no_subslide_which_the_arrow_key_could_pass_over(number):
    (path,) = FOLDER.glob(f"{number}-*.ipynb")
    kinds = {
        cell.metadata.slideshow.slide_type for cell in nbformat.read(path, 4).cells
    }
    assert kinds == {"slide", "fragment", "skip"}


def test_the_arrow_key_leads_through_slides_that_fit_offline(browser, jupyterlab):
    tab = Tab(browser, jupyterlab)
    tab.page.get_by_role("heading", name="Maximum coverage").click()
    tab.command("deck:start")
    kinds = [cell.metadata.slideshow.slide_type for cell in CELLS]
    stops = [n for n, kind in enumerate(kinds) if kind != "skip"]
    assert kinds.count("slide") > 20
    for stop in stops:
        cell = tab.page.locator(".jp-Deck .jp-Cell").nth(stop)
        expect(cell).to_have_class(re.compile("jp-mod-active"))
        box = cell.bounding_box()
        is_lab = "\nlab(" in CELLS[stop].source  # a lab scrolls
        assert is_lab or 0 <= box["y"] < 720 - box["height"], CELLS[stop].source
        tab.page.keyboard.press("ArrowRight")
    server = jupyterlab.partition("lab/tree")[0]
    assert all(url.startswith((server, "data:", "blob:")) for url in tab.asked)
    tab.page.close()
