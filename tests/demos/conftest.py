"""The interludes' folders, which are found by title because their numbers may change."""

from pathlib import Path

import pytest

from weicc.cli.main import main
from weicc.course.steps import Course


@pytest.fixture(scope="session")
def interludes():
    return {step.name.partition("-")[2]: step for step in Course().steps if not step.has_patch}


@pytest.fixture(scope="session")
def cinc_source(interludes):
    return Path(interludes["self-hosting"].folder, "cinc", "cinc.c")


@pytest.fixture(scope="session")
def bootstrapped(tmp_path_factory):
    """The folder that `weicc demo bootstrap --keep` leaves."""
    folder = tmp_path_factory.mktemp("demos") / "kept hére"
    assert main(["demo", "bootstrap", "--keep", str(folder)]) == 0
    return folder
