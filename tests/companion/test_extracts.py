import hashlib
import json
import re
import shutil
import sys
import tarfile
import zipfile

import pytest
from hatchling.builders.wheel import WheelBuilder

from companion.site.pages import ROOT

WANTED = ["fonts/NotoSansCJKsc-VF.ttf", "lib/nltk_data/corpora/wordnet/noun.exc"]
UNWANTED = ["fonts/NotoSansCJKjp-VF.ttf", "lib/nltk_data/corpora/wordnet31/noun.exc"]


@pytest.fixture
def project(tmp_path, monkeypatch):
    """The real package, in an environment whose channel is a folder of one archive."""
    (tmp_path / "empty").touch()
    with tarfile.open(tmp_path / "all.tar.bz2", "w:bz2") as archive:
        for name in WANTED + UNWANTED:
            archive.add(tmp_path / "empty", name)
    digest = hashlib.sha256((tmp_path / "all.tar.bz2").read_bytes()).hexdigest()
    project = shutil.copytree(ROOT / "companion" / "extracts", tmp_path / "project")
    settings = (project / "pyproject.toml").read_text()
    settings = re.sub(r'file = ".*?"', 'file = "all.tar.bz2"', settings)
    settings = re.sub(r'sha256 = ".*?"', f'sha256 = "{digest}"', settings)
    (project / "pyproject.toml").write_text(settings)
    (tmp_path / "conda-meta").mkdir()
    record = json.dumps({"url": f"{tmp_path.as_uri()}/noarch/model.conda"})
    (tmp_path / "conda-meta" / "spacy-model-en.json").write_text(record)
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    return project


def test_the_wheel_installs_only_the_named_parts_under_the_prefix(project):
    [wheel] = WheelBuilder(str(project)).build(versions=["standard"])
    names = zipfile.ZipFile(wheel).namelist()
    installed = [name for name in names if ".dist-info" not in name]
    assert installed == [f"evsum_extracts-1.data/data/{name}" for name in WANTED]


def test_a_damaged_download_is_refused(project):
    (project.parent / "all.tar.bz2").write_bytes(b"half of it")
    with pytest.raises(SystemExit, match="damaged"):
        list(WheelBuilder(str(project)).build(versions=["standard"]))
