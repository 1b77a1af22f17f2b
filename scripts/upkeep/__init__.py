"""What scripts/course.py does. docs/course-upkeep.md says how to use it."""
