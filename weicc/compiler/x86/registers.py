"""The machine's registers. Each is known by its 64-bit name; NAMES gives the narrower ones.

Two of each kind are never allocated, so that there is always somewhere to bring a value that
lives in the frame: WORK for a result or an address, SPARE for a second operand.
"""

from ..scalars import F32, F64, F80, I32, I64, Scalar

CALLER_SAVED = ["rax", "rcx", "rdx", "r8", "r9", "rsi", "rdi"]
CALLEE_SAVED = ["rbx", "r12", "r13", "r14", "r15"]
VECTORS = [f"xmm{number}" for number in range(14)]
WORK, SPARE = "r11", "r10"
VECTOR_WORK, VECTOR_SPARE = "xmm15", "xmm14"

HOMES: dict[Scalar, list[str]] = {
    I32: CALLER_SAVED + CALLEE_SAVED,
    I64: CALLER_SAVED + CALLEE_SAVED,
    F32: VECTORS,
    F64: VECTORS,
    F80: [],  # The x87 unit is a stack, so a long double stays in the frame between operations.
}

NAMES = {
    **{f"r{x}x": {1: f"{x}l", 2: f"{x}x", 4: f"e{x}x", 8: f"r{x}x"} for x in "abcd"},
    **{f"r{x}": {1: f"{x}l", 2: x, 4: f"e{x}", 8: f"r{x}"} for x in ("si", "di", "sp", "bp")},
    **{f"r{n}": {1: f"r{n}b", 2: f"r{n}w", 4: f"r{n}d", 8: f"r{n}"} for n in range(8, 16)},
    **{f"xmm{n}": dict.fromkeys((4, 8), f"xmm{n}") for n in range(16)},
}
WIDTHS = {1: "BYTE PTR", 2: "WORD PTR", 4: "DWORD PTR", 8: "QWORD PTR", 16: "TBYTE PTR"}
