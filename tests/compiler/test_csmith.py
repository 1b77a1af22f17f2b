"""A few of Csmith's random programs print what they print when gcc builds them."""

import re
import sys
from pathlib import Path

from against_gcc import LEVELS, output_of

SCRIPT = Path(__file__).parents[2] / "scripts" / "csmith.py"


def test_seeded_programs(gcc, need, tmp_path):
    need("csmith")
    report = output_of(sys.executable, SCRIPT, "--seeds", "1-6", "--failures", tmp_path, *LEVELS)
    assert re.fullmatch(r"[3-6] passed, 0 failed, \d skipped\n", report)
