import contextlib
import io

import pytest


@pytest.fixture(scope="session")
def whole_report(tmp_path_factory):
    """The folder of a report on the sample, and what its build printed."""
    from companion import report

    folder = tmp_path_factory.mktemp("report")
    with contextlib.redirect_stderr(io.StringIO()) as printed:
        report.build(report.NOTEBOOKS, folder, corpus="sample")
    return folder, printed.getvalue()
