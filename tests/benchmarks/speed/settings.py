"""The product's own settings, with one more route: the floor."""

from league.config.settings import *  # noqa: F403

ROOT_URLCONF = "tests.benchmarks.speed.floor"
