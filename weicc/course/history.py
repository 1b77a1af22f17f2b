"""The course as git commits.

A commit's id is a hash of its files, parent, author, date and message. All of those are fixed
here and fed straight to `git fast-import`, so no clock or setting can change an id.
"""

import os
import subprocess

from weicc.course.steps import Course, CourseError, Files, Step, require_empty

BRANCH = "course"
AUTHOR = "The weicc course <course@weicc.invalid>"
FIRST_DATE = 1_735_689_600  # 2025-01-01, in seconds; each commit is a minute later
SCRATCH_REF = "refs/weicc/import"

# Set inside a git hook, these would send our commands to some other repository.
REDIRECTIONS = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_DEFAULT_HASH")


def git(folder: str, *arguments: str, feed: bytes = b"") -> bytes:
    command = ["git", "-C", folder, "-c", "core.autocrlf=false", *arguments]
    environment = {name: value for name, value in os.environ.items() if name not in REDIRECTIONS}
    try:
        result = subprocess.run(command, input=feed, capture_output=True, env=environment)
    except FileNotFoundError:
        raise CourseError("this needs git; `weicc checkout` and `weicc diff` do not") from None
    if result.returncode:
        raise CourseError(f"git failed: {result.stderr.decode(errors='replace').strip()}")
    return result.stdout


def import_commits(repository: str, commits: list[tuple[str, Files]]) -> list[str]:
    """Store a chain of commits, each a message and a whole tree. Returns their ids."""
    stream = []
    previous: Files = {}
    for mark, (message, files) in enumerate(commits, 1):
        stream.append(f"commit {SCRATCH_REF}\nmark :{mark}\n".encode())
        stream.append(f"committer {AUTHOR} {FIRST_DATE + 60 * mark} +0000\n".encode())
        stream.append(counted(f"{message}\n".encode()))
        stream += [f"D {path}\n".encode() for path in previous if path not in files]
        for path, data in files.items():
            if previous.get(path) != data:
                stream += [f"M 100644 inline {path}\n".encode(), counted(data)]
        stream.append(f"\nget-mark :{mark}\n".encode())
        previous = files
    stream.append(f"reset {SCRATCH_REF}\n\n".encode())  # so that no ref is left behind
    return git(repository, "fast-import", "--quiet", feed=b"".join(stream)).decode().split()


def counted(data: bytes) -> bytes:
    return b"data %d\n%s\n" % (len(data), data)


def create_repository(folder: str, commits: list[tuple[str, Files]]) -> list[str]:
    """A new repository with the last of `commits` checked out. Returns their ids."""
    require_empty(folder)
    git(os.curdir, "init", "--quiet", "--", folder)
    ids = import_commits(folder, commits)
    git(folder, "symbolic-ref", "HEAD", f"refs/heads/{BRANCH}")
    git(folder, "reset", "--quiet", "--hard", ids[-1])
    return ids


def write_history(course: Course, folder: str) -> list[str]:
    """Give `folder` the branch and a tag for each step. Returns the tags."""
    commits = []
    material = {".gitattributes": b"* -text\n", ".gitignore": b"__pycache__/\n"}
    for appendix in course.steps[len(course.numbered) :]:  # The first lesson points to them.
        material |= lesson_of(appendix)
    for step, compiler in course.states():
        material |= lesson_of(step) | step.test_files()
        commits.append((f"Step {step.label}: {step.title}", material | compiler))
    exists = os.path.exists(os.path.join(folder, ".git"))
    ids = import_commits(folder, commits) if exists else create_repository(folder, commits)
    tags = [f"step-{step.number:02}" for step in course.numbered]
    refs = {f"refs/tags/{tag}": commit for tag, commit in zip(tags, ids, strict=True)}
    add_refs(folder, refs | {f"refs/heads/{BRANCH}": ids[-1]})
    return tags


def lesson_of(step: Step) -> Files:
    return {f"steps/{step.name}/{path}": data for path, data in step.lesson_files().items()}


def add_refs(repository: str, refs: dict[str, str]) -> None:
    """Add all of them or none. One that exists is never moved: it may hold somebody's work."""
    listing = git(repository, "for-each-ref", "--format=%(refname) %(objectname)")
    existing = dict(line.split(" ") for line in listing.decode(errors="replace").splitlines())
    for name, commit in refs.items():
        if existing.get(name, commit) != commit:
            raise CourseError(
                f"'{repository}' already has a different {name}, so nothing was added; "
                f"remove the branch '{BRANCH}' and the step tags, or use a new folder"
            )
    orders = [f"create {name} {commit}\n" for name, commit in refs.items() if name not in existing]
    git(repository, "update-ref", "--stdin", feed="".join(orders).encode())
