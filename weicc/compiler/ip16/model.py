"""The data model of w16. It has every name that the other model.py has."""

from ..model import align_up as align_up

MACHINE = "w16"
MACHINE_MACROS = "__w16__"
SHORT_SIZE = INT_SIZE = POINTER_SIZE = VA_LIST_SIZE = STACK_ALIGNMENT = 2
LONG_SIZE = 4
LONG_LONG_SIZE = 8
LARGEST_TYPE = LARGEST_VARIABLE = 0x7FFF  # The distance between its ends must fit an int.
MISSING_TYPES = {"long long", "__int128", "float", "double", "long double"}
