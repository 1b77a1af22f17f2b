"""Upkeep of the course: keeps the patches, the lessons and weicc/compiler in step.

See docs/course-upkeep.md.
"""

import argparse
import statistics
import sys

from upkeep import fold, index, lessons, rules, series
from upkeep.blocks import count_words
from weicc.course.cases import read_cases
from weicc.course.steps import Course, CourseError, Step, write_tree


def run_fold(course: Course, options: argparse.Namespace) -> int:
    """carry the change in weicc/compiler back into the steps"""
    states = series.patched_states(course)
    steps = [step for step, _ in states]
    into = course.find(options.into) if options.into else None
    if into and into not in steps:
        raise CourseError(f"{into.name} has no patch")
    target = series.finished_compiler(course)
    folded, log = fold.fold(states, target, steps.index(into) if into else None)
    print("\n".join(log) or "no lines differ between weicc/compiler and the last step")
    changed = [step for (step, old), (_, new) in zip(states, folded, strict=True) if old != new]
    if options.dry_run or not changed:
        return 0
    series.write_states(folded)
    if options.no_test:
        return 0
    affected = course.steps[course.steps.index(changed[0]) :]
    status = refresh_lessons(course, affected)
    wanted = {name: rules.RULES[name] for name in ("size", "passes", "new", "mistakes")}
    return apply_rules(course, affected, wanted) or status


def run_new(course: Course, options: argparse.Namespace) -> int:
    """make the change in weicc/compiler a new step"""
    states, place = series.with_empty_step(course, options.title)
    series.write_states(fold.fold(states, series.finished_compiler(course), place)[0])
    name = states[place][0].name
    print(f"now write steps/{name}/README.md and test-c/{name}/")
    return 0


def run_open(course: Course, options: argparse.Namespace) -> int:
    """make a git repository with a commit for each step"""
    ids = series.open_repository(options.folder, series.patched_states(course))
    print(f"{options.folder} has {len(ids)} commits; `git rebase -i --root` edits them")
    return 0


def run_save(course: Course, options: argparse.Namespace) -> int:
    """write the commits of such a repository back as patches"""
    changed = series.save(course, options.folder, options.range)
    print("\n".join(f"wrote steps/{name}/change.patch" for name in changed) or "nothing changed")
    try:
        Course(course.root).states()
    except CourseError as error:
        print(f"warning: the series is not whole: {error}", file=sys.stderr)
    return 0


def run_refresh(course: Course, options: argparse.Namespace) -> int:
    """rewrite the excerpts, command output and pictures in lessons"""
    if not options.steps:
        run_index(course, options)
    return refresh_lessons(course, chosen(course, options))


def run_index(course: Course, options: argparse.Namespace) -> int:
    """rewrite the tables in steps/README.md"""
    write_tree(course.root, {"steps/README.md": index.refreshed_index(course).encode()})
    return 0


def run_test(course: Course, options: argparse.Namespace) -> int:
    """check steps: their tests, lessons, planted mistakes and sizes"""
    wanted = rules.RULES | (rules.THOROUGH_RULES if options.thorough else {})
    return apply_rules(course, chosen(course, options), wanted)


def run_sizes(course: Course, options: argparse.Namespace) -> int:
    """list each step's changed lines, words and tests"""
    print(f"{'step':<44}{'lines':>6}{'words':>7}{'tests':>7}")
    for step in course.steps:
        size, words = rules.patch_size(step), count_words(step.lesson)
        print(f"{step.name:<44}{size or '':>6}{words:>7}{len(read_cases(step)):>7}")
    sizes = [rules.patch_size(step) for step in course.steps if step.has_patch]
    print(f"median patch {statistics.median(sizes):g} (limit {rules.MEDIAN_PATCH}), ", end="")
    print(f"largest {max(sizes)} (limit {rules.LARGEST_PATCH})")
    return 0


def chosen(course: Course, options: argparse.Namespace) -> list[Step]:
    return [course.find(label) for label in options.steps] or course.steps


def refresh_lessons(course: Course, steps: list[Step]) -> int:
    status = 0
    for step in steps:
        try:
            for name in lessons.refresh(course, step):
                print(f"refreshed steps/{step.name}/{name}", flush=True)
        except CourseError as error:
            print(f"error: {error}", file=sys.stderr)
            status = 1
    return status


def apply_rules(course: Course, steps: list[Step], wanted: dict[str, rules.Rule]) -> int:
    status = 0
    for step in steps:
        faults = []
        for rule in wanted.values():
            try:
                faults += rule(course, step)
            except CourseError as error:
                faults.append(str(error))
        print(f"{step.name}: {'FAILED' if faults else 'ok'}", *faults, sep="\n", flush=True)
        status |= bool(faults)
    return status


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    each = {}
    for run in (run_fold, run_new, run_open, run_save, run_refresh, run_index, run_test, run_sizes):
        name = run.__name__.removeprefix("run_")
        each[name] = commands.add_parser(name, help=run.__doc__, description=run.__doc__)
        each[name].set_defaults(run=run)
    each["fold"].add_argument("--into", metavar="N", help="put every hunk in this step")
    each["fold"].add_argument("--dry-run", action="store_true", help="only say where hunks go")
    each["fold"].add_argument("--no-test", action="store_true", help="only rewrite the patches")
    each["new"].add_argument("title", help="such as while-loops, or 09-while-loops")
    each["open"].add_argument("folder")
    each["save"].add_argument("folder")
    each["save"].add_argument("range", nargs="?", help="only these commits, such as base..HEAD")
    for name in ("refresh", "test"):
        each[name].add_argument("steps", nargs="*", metavar="N", help="default: all")
    each["test"].add_argument("--thorough", action="store_true", help="earlier tests too, and ruff")
    return parser


def main(arguments: list[str]) -> int:
    options = make_parser().parse_args(arguments)
    try:
        status: int = options.run(Course(), options)
    except CourseError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
