"""Install evsum as users do, from a wheel and a git URL, and use it elsewhere."""

import os
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).parent.parent.resolve()
# A command, the status that it must end with, and a text that it must print.
CHECKS = [
    ("evsum --version", 0, "evsum "),
    ("evsum summarize articles", 0, "flood"),
    ("evsum summarize articles --format html", 0, "</html>"),
    ("evsum evaluate --corpus sample --system learned", 0, "corpus:sample#"),
    (
        "evsum summarize articles --system xu",
        1,
        "python -m spacy download en_core_web_sm",
    ),
    ("evsum summarize page.html", 1, '".[files]"'),
    ("evsum evaluate --corpus reuters", 1, "reuters"),
    ("python component.py", 0, "A ferry sank."),
]
COMPONENT = """import spacy
nlp = spacy.blank("en")
nlp.add_pipe("evsum")
print(nlp("A ferry sank.")._.summary)
"""


def check(requirement: str, folder: Path) -> None:
    """Install into a clean environment in `folder`, and run every check there."""
    venv.create(folder / "venv", with_pip=True)
    tools = folder / "venv" / "bin"
    subprocess.run(
        [
            tools / "python",
            "-m",
            "pip",
            "install",
            "--quiet",
            "--no-compile",
            requirement,
        ],
        check=True,
    )
    shutil.copytree(
        ROOT / "evsum" / "resources" / "sample" / "flood", folder / "articles"
    )
    (folder / "page.html").write_text("<html><body><p>A ferry sank.</p></body></html>")
    (folder / "component.py").write_text(COMPONENT)
    bare = {"PATH": f"{tools}{os.pathsep}{os.defpath}", "HOME": str(folder)}
    for command, status, text in CHECKS:
        done = subprocess.run(
            command.split(), cwd=folder, env=bare, capture_output=True, text=True
        )
        if (
            done.returncode != status
            or text not in done.stdout + done.stderr
            or "Traceback" in done.stderr
        ):
            sys.exit(
                f"after installing {requirement}, `{command}` gave "
                f"{done.returncode}:\n{done.stdout}{done.stderr}"
            )
        print(f"ok  {command}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        build = [
            sys.executable,
            "-m",
            "pip",
            "wheel",
            "--quiet",
            "--no-deps",
            "--wheel-dir",
            scratch,
            str(ROOT),
        ]
        subprocess.run(build, check=True)
        for name, source in {
            "wheel": next(Path(scratch).glob("*.whl")),
            "git": f"git+{ROOT.as_uri()}",
        }.items():
            print(f"From {name}:", flush=True)
            check(str(source), Path(scratch, name))
