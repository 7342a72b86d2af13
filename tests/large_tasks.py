"""The tasks whose routes take seconds to play."""

import pytest

_LARGE = {"import-archive"}


def heavy_if_large(cases):
    return [pytest.param(task, skin, marks=[pytest.mark.heavy] * (task in _LARGE)) for task, skin in cases]
