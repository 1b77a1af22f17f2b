"""The same input gives the same bytes, whatever the hash seed."""

import os
import subprocess
import sys
from pathlib import Path

import pressure
import pytest
import signatures
from against_gcc import LEVELS, saved

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("level", LEVELS)
def test_hash_seed_changes_nothing(tmp_path, level):
    _, callees = signatures.generate(seed=1, count=10)
    path = saved(tmp_path / "program.c", callees + pressure.generate(seed=2, count=5))
    command = [sys.executable, "-m", "weicc", level, "-w", "-g", "-S", path, "-o", tmp_path / "a.s"]
    outputs = set()
    for seed in "123":
        subprocess.run(command, cwd=ROOT, env={**os.environ, "PYTHONHASHSEED": seed}, check=True)
        outputs.add((tmp_path / "a.s").read_bytes())
    assert len(outputs) == 1
