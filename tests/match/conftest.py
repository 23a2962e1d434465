"""ETHERTABLE_THOROUGH=1 runs the tests of this folder at full size, which takes several minutes."""

import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("ETHERTABLE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
