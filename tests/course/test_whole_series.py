"""What holds for the course as a whole."""

import statistics

from upkeep import index, series
from upkeep.lessons import Lesson
from upkeep.rules import MEDIAN_PATCH, patch_size
from weicc.course.steps import Course, read_text

COURSE = Course()


def test_the_patches_rebuild_the_compiler_byte_for_byte():
    rebuilt, finished = series.last_state(COURSE), series.finished_compiler(COURSE)
    differing = sorted({path for path, _ in rebuilt.items() ^ finished.items()})
    assert not differing, "run `python scripts/course.py fold`"


def test_there_are_at_least_forty_steps_and_no_gaps():
    numbers = [step.number for step in COURSE.numbered]
    assert len(numbers) >= 40
    assert numbers == list(range(1, len(numbers) + 1))


def test_the_median_patch_is_small():
    sizes = [patch_size(step) for step in COURSE.steps if step.has_patch]
    assert statistics.median(sizes) <= MEDIAN_PATCH


def test_the_table_of_steps_is_fresh():
    assert index.refreshed_index(COURSE) == read_text(COURSE.index_path)


def test_the_lessons_plant_at_least_a_dozen_mistakes():
    assert sum(len(Lesson(COURSE, step).mistakes()) for step in COURSE.steps) >= 12
