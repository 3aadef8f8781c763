"""The product's own settings, with a stopwatch on the write lock."""

from league.config.settings import *  # noqa: F403

MIDDLEWARE = ["tests.benchmarks.locks.stopwatch.time_the_lock", *MIDDLEWARE]  # noqa: F405
