import pytest

from tests.rules.skirmish.table import Table


@pytest.fixture
def table():
    table = Table()
    yield table
    assert not table.dictated, "dictated dice are left over"
