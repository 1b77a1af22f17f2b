"""The cache gives back what was stored, or nothing; it never gives back something else."""

import os
from pathlib import Path

import pytest

from weicc.cache import KEPT_GENERATIONS, Cache, fingerprint, write_atomically


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("WEICC_CACHE", str(tmp_path / "cache"))


def test_entries_belong_to_their_key():
    Cache("kind", "one").store("entry", b"data")
    assert Cache("kind", "one").load("entry") == b"data"
    assert Cache("kind", "one").load("other") is None
    assert Cache("kind", "two").load("entry") is None


def test_every_truncation_and_changed_byte_is_noticed():
    cache = Cache("kind", "key")
    cache.store("entry", b"some data")
    path = Path(cache.folder, "entry")
    whole = path.read_bytes()
    for index in range(len(whole)):
        for damaged in (
            whole[:index],
            whole[:index] + bytes([whole[index] ^ 1]) + whole[index + 1 :],
        ):
            path.write_bytes(damaged)
            assert cache.load("entry") is None


def test_an_entry_under_another_name_is_noticed():
    cache = Cache("kind", "key")
    cache.store("entry", b"data")
    Path(cache.folder, "entry").rename(Path(cache.folder, "other"))
    assert cache.load("other") is None


def test_old_generations_go_and_other_folders_stay(tmp_path):
    kind = tmp_path / "cache" / "kind"
    (kind / "not-ours").mkdir(parents=True)
    caches = [Cache("kind", str(number)) for number in range(10)]
    for number, cache in enumerate(caches):
        cache.store("entry", b"data")
        os.utime(cache.folder, (1e9 + number, 1e9 + number))
    assert [cache for cache in caches if cache.load("entry")] == caches[-KEPT_GENERATIONS:]
    assert (kind / "not-ours").is_dir()


def test_the_fingerprint_follows_the_sources_and_not_the_bytecode(tmp_path):
    (tmp_path / "deep").mkdir()
    source = tmp_path / "deep" / "a.py"
    source.write_text("1")
    first = fingerprint(str(tmp_path))
    (tmp_path / "__pycache__").mkdir()
    (tmp_path / "__pycache__" / "a.pyc").touch()
    assert fingerprint(str(tmp_path)) == first
    source.write_text("2")
    os.utime(source, (1e9, 1e9))
    assert fingerprint(str(tmp_path)) != first


def test_a_failed_write_leaves_the_old_file_and_no_other(tmp_path):
    path = tmp_path / "file"
    path.write_bytes(b"old")
    with pytest.raises(TypeError):
        write_atomically(str(path), "not bytes")
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_bytes() == b"old"
