from tests.teams.conftest import cast

__all__ = ["cast"]
