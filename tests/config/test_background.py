"""The jobs of the background loop."""

from datetime import timedelta

from league.config.background import Job
from tests.builders import FOUNDED


def run_each_second(job, seconds):
    for second in range(seconds):
        job.run_if_due(FOUNDED + timedelta(seconds=second))


def test_a_job_runs_at_once_and_then_at_its_interval():
    ran = []
    run_each_second(Job("Counting", ran.append, timedelta(seconds=10)), 25)
    assert [(moment - FOUNDED).seconds for moment in ran] == [0, 10, 20]


def test_a_job_that_fails_is_logged_and_rests_for_a_minute(caplog):
    run_each_second(Job("Dividing", lambda now: 1 / 0, timedelta(seconds=2)), 61)
    assert caplog.messages == ["Dividing failed, and will be tried again."] * 2
