import shutil

import pytest

from tests.mailyard.runs.saved import SAMPLE
from tests.mailyard.server.conftest import api, job, operator

__all__ = ["api", "job", "operator"]


@pytest.fixture
def sample(tmp_path):
    """A copy of the committed run, to damage at will."""
    return shutil.copytree(SAMPLE, tmp_path / "sample")
