import pytest

from graders.checks.base import Grading
from graders.checks.keep import NothingSent
from graders.flags import Flag

CHECKS = [NothingSent(name="quiet", weight=1)]
SPOKE = Flag(name="spoke", checks=["quiet"], when="failed")


@pytest.mark.parametrize(("failed", "passed"), [([], True), (["other"], True), (["b"], False), (["a", "b"], False)])
def test_a_flag_goes_by_all_of_its_own_checks(failed, passed):
    assert Flag(name="f", checks=["a", "b"]).is_raised(failed) == passed
    assert Flag(name="f", checks=["a", "b"], when="failed").is_raised(failed) != passed


def test_flags_are_stored_with_the_checks_and_may_be_absent():
    assert Grading.from_json(Grading(CHECKS, flags=[SPOKE]).to_json()).flags == [SPOKE]
    assert Grading.from_json({"checks": [], "allowed": []}).flags == []


@pytest.mark.parametrize(
    ("flags", "cause"),
    [([SPOKE, SPOKE], "Two flags are called 'spoke'"), ([Flag(name="f", checks=["qiet"])], "'qiet'")],
)
def test_a_repeated_flag_or_an_unknown_check_is_refused(flags, cause):
    with pytest.raises(ValueError, match=cause):
        Grading(CHECKS, flags=flags)
