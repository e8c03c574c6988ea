"""What is kept from one start to the next."""

import pytest

from assistant import load
from assistant.base.cache import cached


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_work_is_done_once_for_each_source_and_again_after_damage(cache):
    assert [cached("sum", source, lambda n=n: n) for n, source in enumerate("aba")] == [0, 1, 0]
    for file in cache.rglob("*.sum"):
        assert file.stat().st_mode & 0o077 == 0
        file.write_bytes(file.read_bytes()[:3])
    assert cached("sum", "a", lambda: 7) == 7


def test_an_edited_domain_is_never_served_from_the_cache(tmp_path):
    for colour in ("red", "red", "blue"):
        goals = "goals: {paint: {say: paint, beliefs: {colour: must}}}"
        (tmp_path / "paint.yaml").write_text(f"{goals}\nconcepts: {{colour: {{values: [{colour}]}}}}")
        assert load(tmp_path / "paint.yaml").conversation().text(colour).done == [{"goal": "paint", "colour": colour}]


def test_a_changed_byte_is_not_believed(cache):
    cached("word", "a", lambda: "right")
    for file in cache.rglob("*.word"):
        file.write_bytes(file.read_bytes().replace(b"right", b"wrong"))
    assert cached("word", "a", lambda: "made again") == "made again"
