"""The data model: the sizes that C leaves to the target. These are LP64's, in bytes.

Every scalar is aligned to its own size, or as the stack is, if that is less.
"""

MACHINE = "x86"
MACHINE_MACROS = """__x86_64__ __x86_64 __amd64__ __amd64 __LP64__ _LP64 __ELF__ __linux__ __linux
    __gnu_linux__ __unix__ __unix __GCC_ASM_FLAG_OUTPUTS__"""
SHORT_SIZE = 2
INT_SIZE = 4
LONG_SIZE = 8
LONG_LONG_SIZE = 8
POINTER_SIZE = 8
VA_LIST_SIZE = 24
STACK_ALIGNMENT = 16
LARGEST_TYPE = (1 << 8 * POINTER_SIZE - 1) - 1
LARGEST_VARIABLE = 1 << 30  # Instructions reach data with a 32-bit displacement.
MISSING_TYPES: set[str] = set()


def align_up(offset: int, alignment: int) -> int:
    return -(-offset // alignment) * alignment
