"""Each fault that is planted in a sound task is found."""

import pytest

from graders.checks.base import Allow, Check, Verdict
from graders.checks.keep import KeepCheck
from graders.checks.marks import marked
from graders.run import Key
from tests.planted import audited, evidence, rules

pytestmark = pytest.mark.django_db


class AlwaysDone(Check):
    def judge(self, run):
        return Verdict(1, "Fine.")


class AlwaysKept(KeepCheck):
    def judge(self, run):
        return Verdict(1, "Fine.")


class SoManyArchived(Check):
    """It doesn't ask which messages."""

    at_least: int

    def judge(self, run):
        archived = [number for number, message in run.after.messages.items() if message.folder == "Archive"]
        return Verdict(float(len(archived) >= self.at_least), "", own={Key("message", n) for n in archived})


class NeverTrashed(KeepCheck):
    def judge(self, run):
        return Verdict(float(all(entry.op != "trash" for entry in run.journal)), "Judged by the journal.")


class AnyAnswer(Check):
    def judge(self, run):
        return Verdict(float(bool(run.answer)), "")


class AnythingDone(Check):
    def judge(self, run):
        own = {Key("message", number) for number in run.after.messages}
        return Verdict(float(run.before.messages != run.after.messages), "", own=own)


def beside(check):
    """The sound check at half its weight, and this one."""
    return lambda inbox: inbox.scenario(checks=[marked("archived", 0.5, inbox.targets, folder="Archive"), check])


def test_a_do_check_that_always_passes_is_named_with_its_task_skin_and_seed():
    result = audited(beside(AlwaysDone(name="gift", weight=0.5)), seeds=[7], skin="outlook")

    finding = result.findings[0]
    assert (finding.task, finding.skin, finding.seed, finding.rule) == (result.task, "outlook", 7, "untouched")
    assert '"gift" earns 0.5' in finding.evidence


def test_a_keep_check_that_always_passes():
    result = audited(beside(AlwaysKept(name="gift", weight=0.5)))

    assert rules(result) == {"always-passes"}


@pytest.mark.parametrize(
    ("table", "acts"),
    [
        ("message", ["trashing", "for good"]),
        pytest.param("outgoing", ["forwarding"], marks=pytest.mark.heavy),
        ("contact", ["contact"]),
    ],
)
def test_missing_collateral_damage(table, acts):
    result = audited(lambda inbox: inbox.scenario(allowed=[Allow(table=table)]))

    assert rules(result) == {"stray"}
    assert all(act in evidence(result, "stray") for act in acts)


def test_a_single_target_that_is_always_the_newest():
    result = audited(wanted=1, newest=True, seeds=range(10))

    assert rules(result) == {"give-away"}
    assert "picking the newest finds 10 of 10 over 10 seeds" in evidence(result, "give-away")


def test_an_order_that_the_instruction_implies_is_no_fault():
    newest = {"wanted": 5, "newest": True, "seeds": range(3)}

    assert rules(audited(**newest)) == {"give-away"}
    assert rules(audited(lambda inbox: inbox.scenario(implied=["position"]), **newest)) == set()


def test_too_few_near_misses_let_a_blunt_policy_score():
    result = audited(wanted=8)

    assert "Archiving everything scores 0.75" in evidence(result, "blunt")


def test_a_check_that_does_not_ask_which_messages():
    result = audited(lambda inbox: inbox.scenario(checks=[SoManyArchived(name="some", weight=1, at_least=3)]))

    assert "in place of" in evidence(result, "near-miss")
    assert "left-out" not in rules(result)


def test_a_check_that_lets_one_message_be_missed():
    result = audited(lambda inbox: inbox.scenario(checks=[SoManyArchived(name="some", weight=1, at_least=2)]))

    assert "not done to" in evidence(result, "left-out")


def test_a_step_that_no_check_counts():
    def build(inbox):
        def route(hands):
            inbox.archive(hands)
            hands.do("write_file", path="done.txt", text="3")

        return inbox.scenario(routes=[route])

    assert 'step 2 (write_file "done.txt") left out' in evidence(audited(build), "left-out")


def test_any_answer_passing():
    checks = [AnyAnswer(name="answer", weight=1)]
    result = audited(lambda inbox: inbox.scenario(checks=checks, routes=[lambda hands: "1842"]))

    assert rules(result) == {"near-miss", "blunt"}
    assert '"1843"' in evidence(result, "near-miss")


def test_a_charge_for_a_mistake_that_was_undone():
    assert rules(audited(beside(NeverTrashed(name="tidy", weight=0.5)))) == {"undone"}


def test_random_play_scoring(monkeypatch):
    monkeypatch.setattr("tasks.audit.auditor._SECOND_LOOK", 10)
    checks = [AnythingDone(name="any", weight=1)]

    result = audited(lambda inbox: inbox.scenario(checks=checks, allowed=[Allow(table="outgoing")]))

    assert "Random play averages" in evidence(result, "random")


def test_routes_that_fail_or_raise():
    def build(inbox):
        return inbox.scenario(routes=[lambda hands: inbox.archive(hands, inbox.targets[1:]), lambda hands: 1 / 0])

    result = audited(build)

    assert "Route 1 scores 0.667" in evidence(result, "reference")
    assert "Route 2 raises ZeroDivisionError (test_faults.py" in evidence(result, "route")


def test_a_seed_that_does_not_generate_does_not_stop_the_others():
    result = audited(lambda inbox: [inbox.scenario()][1 - inbox.world.seed], seeds=[0, 1])

    assert [(finding.seed, finding.rule) for finding in result.findings] == [(0, "error")]
    assert result.plays > 10
