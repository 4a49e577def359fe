"""Stopping a run, and showing its progress. Tests signal only their own children."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import KernelManager

from evsum.running.workers import signals_postponed

PATIENCE = 60  # seconds after which a run counts as hung
RECORD = {"documents": ["A ferry sank off Oban on Monday. Nine people died."]}


@pytest.fixture
def run(tmp_path):
    """A long `evsum summarize --jobs 2`, in a process group of its own."""
    corpus = tmp_path / "many.jsonl"
    corpus.write_text((json.dumps(RECORD) + "\n") * 50_000)
    process = psutil.Popen(
        [sys.executable, "-m", "evsum", "summarize", "--corpus", corpus, "--jobs", "2"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    yield process
    if process.returncode is None:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.communicate()


def first_child(run, named=""):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        for child in run.children():
            with suppress(psutil.Error):
                if named in " ".join(child.cmdline()):
                    return child
        time.sleep(0.001)
    pytest.fail("no such process started")


def ending(run):
    """The status and the errors, once no process holds the pipes open any more."""
    _, errors = run.communicate(timeout=PATIENCE)
    return run.returncode, errors.decode()


def test_sigterm_stops_the_workers_too(run):
    run.stdout.readline()
    run.terminate()
    assert ending(run) == (143, "")


def test_workers_do_not_outlive_a_killed_parent(run):
    run.stdout.readline()
    run.kill()
    assert ending(run)[0] == -signal.SIGKILL


def test_a_killed_worker_gets_one_line(run):
    run.stdout.readline()
    first_child(run, "LokyProcess").kill()
    status, errors = ending(run)
    assert status == 1
    assert errors.startswith("evsum: a worker process died")
    assert errors.count("\n") == 1


@pytest.mark.parametrize("child", ["resource_tracker", "LokyProcess"])
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_while_workers_start(run, child, number):
    first_child(run, child)
    os.killpg(run.pid, number)  # to the whole group, as a terminal sends it
    assert ending(run) == (128 + number, "")


def test_a_postponed_ctrl_c_is_not_lost():
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    steps = []
    with pytest.raises(KeyboardInterrupt), signals_postponed():
        signal.raise_signal(signal.SIGINT)
        steps.append("went on")
    signal.signal(signal.SIGINT, usual)
    assert steps == ["went on"]


def test_progress_shows_in_a_notebook_only_if_a_person_runs_it(tmp_path):
    cell = (
        "from evsum.running import workers; workers.PATIENCE = 0\n"
        "for _ in workers.progress(range(3), 'stories', 3): pass"
    )
    manager = KernelManager(
        kernel_spec_manager=KernelSpecManager(kernel_dirs=[]),
        transport="ipc",
        ip=str(tmp_path / "kernel"),
    )
    manager.start_kernel()
    client = manager.client()

    def printed(**options):
        messages = []
        client.execute_interactive(
            cell, output_hook=messages.append, timeout=PATIENCE, **options
        )
        return "".join(message["content"].get("text", "") for message in messages)

    try:
        client.start_channels()
        client.wait_for_ready(PATIENCE)
        assert "stories:   0%" in printed(allow_stdin=True)  # as JupyterLab asks
        assert printed(allow_stdin=False) == ""  # as papermill asks
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
