"""A student works a lab, in a JupyterLab that the test starts on loopback."""

import json
import os
import secrets
import shutil
import subprocess
import sys
import time

import nbformat
import pytest
from playwright.sync_api import expect

from companion.notebooks import FOLDER

NOTEBOOK = "03-maximum-coverage.ipynb"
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
        "JUPYTER_CONFIG_PATH": str(FOLDER.parent / "coursework" / "lab"),
        "JUPYTER_TOKEN": token,
        "PYTHONPATH": str(FOLDER.parent),
    }
    command = [sys.executable, "-m", "jupyterlab", "--ip=127.0.0.1", "--port=0"]
    command += ["--no-browser", "--allow-root", "--expose-app-in-browser", *OFFLINE]
    with subprocess.Popen(command, cwd=tmp_path, env=environment) as server:
        try:
            address = address_of(server, tmp_path / "JUPYTER_RUNTIME")
            yield f"{address}lab/tree/{NOTEBOOK}?token={token}"
        finally:
            server.terminate()


def test_a_student_steps_through_the_greedy_choices(browser, jupyterlab, tmp_path):
    page = browser.new_page(viewport={"width": 1280, "height": 900})
    page.set_default_timeout(1000 * PATIENCE)

    def in_notebook(script):
        return page.evaluate(f"jupyterapp.shell.currentWidget.{script}")

    def sees(words):
        expect(page.get_by_text(words).first).to_be_visible(timeout=1000 * PATIENCE)

    page.goto(jupyterlab)
    sees("Python 3 (ipykernel) | Idle")
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
    cells = nbformat.read(FOLDER / NOTEBOOK, 4).cells
    place = next(n for n, cell in enumerate(cells) if "\nlab(" in cell.source)
    in_notebook(f"content.scrollToItem({place}, 'start')")

    sees("The adaptive selector, after 5 of 5 steps")
    page.get_by_role("button", name="Back").click()
    sees("The adaptive selector, after 4 of 5 steps")
    page.get_by_label("selector", exact=True).select_option("static")
    sees("The static selector, after 4 of 5 steps")
    page.get_by_role("button", name="Next").click()
    sees("The static selector, after 5 of 5 steps")
    budget = page.locator(".widget-slider", has_text="words").locator(".widget-readout")
    budget.fill("10")
    budget.press("Enter")
    sees("The static selector, after 1 of 1 step")

    # The last picture is saved, for a reader who has no kernel.
    in_notebook("context.save()")
    saved = nbformat.read(tmp_path / NOTEBOOK, 4).cells
    picture = saved[place].outputs[-1].data["text/html"]
    assert "after 1 of 1 step" in picture and "<img " in picture
    outputs = [output for cell in saved for output in cell.get("outputs", [])]
    assert not [o for o in outputs if o.output_type == "error"]
