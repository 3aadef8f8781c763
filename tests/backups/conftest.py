from tests.exports.conftest import data_folder, owner, played

__all__ = ["data_folder", "owner", "played"]
