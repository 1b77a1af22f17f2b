"""Moving between the series of patches and an ordinary git repository.

Such a repository has a commit for each step that has a patch. The commit holds compiler/, and
its subject is the step's folder name. Every patch is written by git.
"""

import io
import os
import re
import tarfile
import tempfile
from pathlib import Path

from weicc.course.history import create_repository, git
from weicc.course.steps import Course, CourseError, Files, Step, read_tree, write_tree

States = list[tuple[Step, Files]]

STEP_NAME = re.compile(r"[0-9]{2,}(-[a-z0-9]+)+")
# Plumbing, so that nobody's settings for `git diff` change a patch.
DIFF = ("diff-tree", "--root", "--no-commit-id", "-p", "--histogram", "--find-renames")


def finished_compiler(course: Course) -> Files:
    return read_tree(os.path.join(course.root, "weicc", "compiler"), "compiler/")


def last_state(course: Course) -> Files:
    return course.files_at(course.numbered[-1] if course.numbered else None)


def patched_states(course: Course) -> States:
    return [(step, files) for step, files in course.states() if step.has_patch]


def open_repository(folder: str, states: States) -> list[str]:
    ids = create_repository(folder, [(step.name, files) for step, files in states])
    write_tree(folder, {".git/info/exclude": b"__pycache__/\n"})
    return ids


def write_patch(step: Step, repository: str, commit: str) -> bool:
    """Returns whether the step's patch is now different."""
    patch = git(repository, *DIFF, commit, "--", "compiler")
    if not patch:
        raise CourseError(f"{step.name} would change nothing under compiler/")
    # These lines hold hashes of whole files, so one fix would alter every later patch.
    patch = re.sub(rb"(?m)^index [0-9a-f]+\.\.[0-9a-f]+.*\n", b"", patch)
    if step.has_patch and Path(step.patch_path).read_bytes() == patch:
        return False
    write_tree(step.folder, {os.path.basename(step.patch_path): patch})
    return True


def write_states(states: States) -> None:
    with tempfile.TemporaryDirectory() as repository:
        for (step, _), commit in zip(states, open_repository(repository, states), strict=True):
            write_patch(step, repository, commit)


def with_empty_step(course: Course, title: str) -> tuple[States, int]:
    """The states with one more, which changes nothing yet, and its place among them.

    It comes last, unless `title` starts with a number that no other patch has.
    """
    last = max((step.number or 0 for step in course.numbered), default=0)
    name = title if STEP_NAME.fullmatch(title) else checked_name(f"{last + 1:02}-{title}")
    step, states = Step(course.root, name), patched_states(course)
    for other in course.numbered:
        if other.number == step.number and (other.has_patch or other.name != name):
            raise CourseError(f"there is already a step {other.name}")
    place = sum((other.number or 0) < (step.number or 0) for other, _ in states)
    states.insert(place, (step, states[place - 1][1] if place else {}))
    return states, place


def checked_name(name: str) -> str:
    if not STEP_NAME.fullmatch(name):
        raise CourseError(f"'{name}' is not a step's folder name, such as 07-while-loops")
    return name


def save(course: Course, repository: str, revisions: str | None) -> list[str]:
    """Write the patches of some commits, or of all. Returns the steps whose patches changed."""
    log = git(repository, "log", "--reverse", "--format=%H %s", revisions or "HEAD", "--")
    commits = [(line[41:], line[:40]) for line in log.decode().splitlines()]
    names = [checked_name(name) for name, _ in commits]
    numbers = [int(name.partition("-")[0]) for name in names]
    if not names or numbers != sorted(set(numbers)):
        raise CourseError(f"the commits' numbers must rise, and they are: {numbers}")
    renames = plan_renames(course, names, whole=revisions is None)
    in_step = revisions is None and finished_compiler(course) == last_state(course)

    for old, new in renames:
        for source, target in ((old.folder, new.folder), (old.tests_folder, new.tests_folder)):
            if os.path.isdir(source):
                os.rename(source, target)
    steps = [(Step(course.root, name), commit) for name, commit in commits]
    changed = [step.name for step, commit in steps if write_patch(step, repository, commit)]
    if in_step:  # otherwise weicc/compiler holds work that the history has never seen
        replace_finished_compiler(course, files_of(repository, "HEAD"))
    return changed


def plan_renames(course: Course, names: list[str], whole: bool) -> list[tuple[Step, Step]]:
    """A commit with an existing step's title and a new number renumbers that step."""
    by_title = {name.partition("-")[2]: Step(course.root, name) for name in names}
    numbers = {step.number for step in by_title.values()}
    renames = []
    for old in course.numbered:
        new = by_title.get(old.name.partition("-")[2])
        if new is None and (old.number in numbers or (whole and old.has_patch)):
            raise CourseError(
                f"no commit is called {old.name}: rename or remove steps/{old.name} and "
                f"test-c/{old.name} first, or save a range that leaves its number alone"
            )
        if new and new.name != old.name:
            renames.append((old, new))
    return renames


def files_of(repository: str, commit: str) -> Files:
    with tarfile.open(fileobj=io.BytesIO(git(repository, "archive", commit, "compiler"))) as tar:
        files = ((member.name, tar.extractfile(member)) for member in tar)
        return {name: file.read() for name, file in files if file}


def replace_finished_compiler(course: Course, files: Files) -> None:
    package = os.path.join(course.root, "weicc")
    present = finished_compiler(course)
    for path in present.keys() - files.keys():
        os.remove(os.path.join(package, path))
    write_tree(package, {path: data for path, data in files.items() if present.get(path) != data})
