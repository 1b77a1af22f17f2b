"""Make the book: README.md, steps/ and docs/ as a static site. See docs/course-upkeep.md."""

import argparse
import os
import shutil
import sys
import tempfile
from pathlib import Path

from sphinx.cmd.build import build_main

from binding.links import broken_links
from binding.manuscript import Manuscript
from weicc.course.steps import Course, CourseError, require_empty, write_tree

SCRIPTS = Path(__file__).resolve().parent
SETTINGS = SCRIPTS / "binding"  # Sphinx reads conf.py there.


def make_book(course: Course, site: Path) -> bool:
    """Returns whether it is sound. If it is not, the faults have been printed."""
    require_empty(str(site))
    manuscript = Manuscript(course)
    with tempfile.TemporaryDirectory() as folder:
        pages, cache = f"{folder}/pages", f"{folder}/cache"
        write_tree(pages, manuscript.sources)
        options = ["--quiet", "--fail-on-warning", "-c", str(SETTINGS), "-d", cache]
        if build_main([*options, pages, str(site)]):
            return False
    write_tree(str(site), manuscript.explained)
    shutil.copy(site / "README.html", site / "index.html")
    faults = broken_links(site)
    sys.stderr.writelines(f"{fault}\n" for fault in faults)
    return not faults


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="an empty one; default: build/book")
    site = parser.parse_args(arguments).folder
    # This clone's course, and not the copy inside an installed weicc.
    os.environ.setdefault("WEICC_COURSE", str(SCRIPTS.parent))
    try:
        course = Course()
        if not site:
            site = Path(course.root, "build", "book")
            shutil.rmtree(site, ignore_errors=True)
        if not make_book(course, site):
            raise CourseError(f"the book in {site} has the faults above")
    except CourseError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    print(site / "index.html")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
