"""The course: its steps, the compiler at each of them, its history and the checker."""
