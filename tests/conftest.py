import gc
import os
import shutil
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# The workers fill the cores, so a library's own threads would only spin and wait for each other.
os.environ.update(OPENBLAS_NUM_THREADS="1", LP_NUM_THREADS="0")

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile(
    "long", settings.get_profile("quick"), derandomize=False, max_examples=5000
)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What is imported and collected lives to the end, so Python need not search it for garbage."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.set_threshold(20_000)
        gc.enable()


def forbid_skip(report):
    """CI on Linux installs everything, so a skip there would hide a fault."""
    if report.skipped and os.environ.get("CI") and sys.platform == "linux":
        report.outcome = "failed"
        report.longrepr = f"CI on Linux allows no skips. {report.longrepr[-1]}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return forbid_skip((yield))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return forbid_skip((yield))


@pytest.fixture
def tmp_path(tmp_path_factory):
    """To number a folder, pytest's own fixture lists all the thousands that came before."""
    return Path(tempfile.mkdtemp(dir=tmp_path_factory.getbasetemp()))


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):  # where records are saved
        monkeypatch.setenv(name, str(tmp_path / "data-home"))


@pytest.fixture(scope="session")
def needs():
    """Skip a test whose program is missing."""

    def check(*programs):
        if missing := [name for name in programs if not shutil.which(name)]:
            pytest.skip(f"needs {', '.join(missing)}")

    return check
