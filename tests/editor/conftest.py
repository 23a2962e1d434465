import pytest


@pytest.fixture(autouse=True)
def home(monkeypatch, tmp_path):
    monkeypatch.setenv("ETHERTABLE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
