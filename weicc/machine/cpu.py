"""The processor: the part of Unicorn's C interface that the machine uses.

We call the shared library in the `unicorn` package directly. Importing the package's Python layer
would take longer than compiling and running a small program, and it frees an engine only when the
garbage collector gets round to it. The numbers are those of unicorn.h and x86.h, and the tests
compare them with the package's own.

Addresses here are physical. An exception raised in a hook stops the processor and comes out of
`Cpu.start`.
"""

from __future__ import annotations

import ctypes
import os
import sys
from ctypes import CFUNCTYPE, byref, c_int, c_size_t, c_uint32, c_uint64, c_void_p
from importlib.machinery import PathFinder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from mmap import mmap

RAX, RBP, RBX, RCX, RDI, RDX, RIP, RSI, RSP = 35, 36, 37, 38, 39, 40, 41, 43, 44
R8, R9, R10, R11, R12, R13, R14, R15 = range(106, 114)
CR0, CR2, CR3, CR4, MSR = 50, 52, 53, 54, 248
RFLAGS, FS_BASE, GS_BASE = 253, 250, 251
FP0, FPSW, FPCW, FPTAG, XMM0, MXCSR = 82, 31, 246, 247, 122, 249

ARCH_X86, MODE_64, INS_SYSCALL = 4, 8, 699
HOOK_INTR, HOOK_INSN, HOOK_CODE, HOOK_MEM_READ, HOOK_MEM_WRITE = 1, 2, 4, 1 << 10, 1 << 11
CTL_UC_USE_EXITS, CTL_TB_FLUSH, CTL_TLB_FLUSH, CTL_TCG_BUFFER_SIZE = 4, 10, 11, 13
ERR_NOMEM, ERR_WRITE_UNMAPPED, ERR_INSN_INVALID = 1, 7, 10

# Each function's fixed parameters. All of them return an error code.
PROTOTYPES = {
    "uc_open": (c_int, c_int, c_void_p),
    "uc_close": (c_void_p,),
    "uc_ctl": (c_void_p, c_int),
    "uc_emu_start": (c_void_p, c_uint64, c_uint64, c_uint64, c_size_t),
    "uc_emu_stop": (c_void_p,),
    "uc_reg_read": (c_void_p, c_int, c_void_p),
    "uc_reg_write": (c_void_p, c_int, c_void_p),
    "uc_reg_read_batch": (c_void_p, c_void_p, c_void_p, c_int),
    "uc_mem_map": (c_void_p, c_uint64, c_uint64, c_uint32),
    "uc_mem_map_ptr": (c_void_p, c_uint64, c_uint64, c_uint32, c_void_p),
    "uc_mem_read": (c_void_p, c_uint64, c_void_p, c_uint64),
    "uc_mem_write": (c_void_p, c_uint64, c_void_p, c_uint64),
    "uc_hook_add": (c_void_p, c_void_p, c_int, c_void_p, c_void_p, c_uint64, c_uint64),
    "uc_hook_del": (c_void_p, c_size_t),
    "uc_context_alloc": (c_void_p, c_void_p),
    "uc_context_save": (c_void_p, c_void_p),
    "uc_context_restore": (c_void_p, c_void_p),
    "uc_context_free": (c_void_p,),
}


def load_unicorn() -> ctypes.PyDLL:
    package = PathFinder.find_spec("unicorn")
    if package is None or package.origin is None:
        raise ModuleNotFoundError("running a program needs the `unicorn` package", name="unicorn")
    names = {"win32": "unicorn.dll", "darwin": "libunicorn.2.dylib"}
    name = names.get(sys.platform, "libunicorn.so.2")
    path = os.path.join(os.path.dirname(package.origin), "lib", name)
    # The short calls keep Python's lock, which is quicker. Only running lets other threads in.
    library = ctypes.PyDLL(path)
    vars(library)["uc_emu_start"] = ctypes.CDLL(path).uc_emu_start
    for function, parameters in PROTOTYPES.items():
        getattr(library, function).argtypes = parameters
    return library


unicorn = load_unicorn()


class EngineError(Exception):
    """Unicorn returned an error code."""

    def __init__(self, code: int) -> None:
        super().__init__(f"Unicorn error {code}")
        self.code = code


def check(code: int) -> None:
    if code:
        raise MemoryError if code == ERR_NOMEM else EngineError(code)


class Cpu:
    def __init__(self, translation_buffer_size: int) -> None:
        self.engine = c_void_p()
        self.callbacks: list[object] = []  # ctypes frees a callback that nobody refers to
        self.raised: BaseException | None = None
        self.checkpoint = c_void_p()
        check(unicorn.uc_open(ARCH_X86, MODE_64, byref(self.engine)))
        # On Windows, Unicorn 2.1.4 crashes in the last 4 MB of that buffer. Its own choice of 1 GB
        # keeps us well away, and there it is only addresses until it is used.
        if sys.platform != "win32":
            self.control(CTL_TCG_BUFFER_SIZE, translation_buffer_size)
        self.control(CTL_UC_USE_EXITS, 1)  # or reaching address 0 would count as finishing
        self.reset_floating_point()

    def close(self) -> None:
        if self.checkpoint:
            unicorn.uc_context_free(self.checkpoint)
        unicorn.uc_close(self.engine)
        self.callbacks.clear()

    def control(self, setting: int, *values: int) -> None:
        request = 1 << 30 | len(values) << 26 | setting
        check(unicorn.uc_ctl(self.engine, request, *values))

    def start(self, address: int, count: int = 0) -> None:
        """Run until something stops the processor, or for `count` instructions if that is not 0."""
        code = unicorn.uc_emu_start(self.engine, address, 0, 0, count)
        raised, self.raised = self.raised, None
        if raised:
            raise raised
        check(code)

    def stop(self) -> None:
        unicorn.uc_emu_stop(self.engine)

    # Registers

    def get(self, register: int) -> int:
        value = (c_uint64 * 2)()
        check(unicorn.uc_reg_read(self.engine, register, value))
        return int(value[0] | value[1] << 64)

    def set(self, register: int, value: int) -> None:
        unicorn.uc_reg_write(self.engine, register, value.to_bytes(16, "little", signed=value < 0))

    def reader(self, registers: Sequence[int]) -> Callable[[], ctypes.Array[c_uint64]]:
        """A quick way to read the same registers often. Each call refills the same array."""
        count = len(registers)
        numbers, values = (c_int * count)(*registers), (c_uint64 * count)()
        places = (c_void_p * count)(*(ctypes.addressof(values) + 8 * i for i in range(count)))

        def read() -> ctypes.Array[c_uint64]:
            unicorn.uc_reg_read_batch(self.engine, numbers, places, count)
            return values

        return read

    def reset_floating_point(self) -> None:
        for register, value in (FPCW, 0x37F), (FPSW, 0), (FPTAG, 0xFFFF), (MXCSR, 0x1F80):
            self.set(register, value)

    def save_checkpoint(self) -> None:
        check(unicorn.uc_context_alloc(self.engine, byref(self.checkpoint)))
        check(unicorn.uc_context_save(self.engine, self.checkpoint))

    def forget_exception(self) -> None:
        """Keep the registers but not the last exception, or the next would be a double fault."""
        kept = [(register, self.get(register)) for register in (*SAVED_STATE, FS_BASE, GS_BASE)]
        check(unicorn.uc_context_restore(self.engine, self.checkpoint))
        for register, value in kept:
            self.set(register, value)

    # Memory

    def add_memory(self, address: int, size: int, protection: int) -> None:
        check(unicorn.uc_mem_map(self.engine, address, size, protection))

    def share_memory(self, address: int, buffer: mmap, protection: int) -> None:
        pointer = ctypes.addressof(ctypes.c_char.from_buffer(buffer))
        check(unicorn.uc_mem_map_ptr(self.engine, address, len(buffer), protection, pointer))

    def read(self, address: int, size: int) -> bytes:
        buffer = bytearray(size)
        if size:
            pointer = byref(ctypes.c_char.from_buffer(buffer))
            check(unicorn.uc_mem_read(self.engine, address, pointer, size))
        return bytes(buffer)

    def write(self, address: int, data: bytes) -> None:
        check(unicorn.uc_mem_write(self.engine, address, data, len(data)))

    # Hooks

    def on_system_call(self, action: Callable[[], None]) -> None:
        callback = self.callback(action, 0)
        self.add_hook(HOOK_INSN, callback, 1, 0, INS_SYSCALL)

    def on_interrupt(self, action: Callable[[int], None]) -> None:
        self.add_hook(HOOK_INTR, self.callback(action, 1, c_uint32), 1, 0)

    def on_code(self, action: Callable[[int], None], spans: Sequence[tuple[int, int]]) -> list[int]:
        """Call `action(address)` before each instruction that starts in a (start, end) span."""
        callback = self.callback(action, 1, c_uint64, c_uint32)
        return [self.add_hook(HOOK_CODE, callback, start, end - 1) for start, end in spans]

    def on_everything(
        self, instruction: Callable[[int, int], None], access: Callable[[bool], None]
    ) -> None:
        """Call `instruction(address, size)` and `access(is_write)` before each of those."""
        self.add_hook(HOOK_CODE, self.callback(instruction, 2, c_uint64, c_uint32), 1, 0)
        parameters = c_uint32, c_uint64, c_uint32, c_uint64
        self.add_hook(HOOK_MEM_READ, self.callback(lambda: access(False), 0, *parameters), 1, 0)
        self.add_hook(HOOK_MEM_WRITE, self.callback(lambda: access(True), 0, *parameters), 1, 0)

    def remove_hooks(self, hooks: list[int]) -> None:
        for hook in hooks:
            check(unicorn.uc_hook_del(self.engine, hook))
        self.control(CTL_TB_FLUSH)

    def callback(self, action: Callable[..., None], wanted: int, *parameters: type) -> object:
        """Wrap `action`, which takes the first `wanted` of a hook's own parameters, for C."""

        def guarded(_engine: int, *values: int) -> None:
            try:
                action(*values[:wanted])
            except BaseException as error:
                self.raised = self.raised or error
                self.stop()

        self.callbacks.append(CFUNCTYPE(None, c_void_p, *parameters, c_void_p)(guarded))
        return self.callbacks[-1]

    def add_hook(self, kind: int, callback: object, first: int, last: int, *extra: int) -> int:
        hook = c_size_t()
        check(
            unicorn.uc_hook_add(self.engine, byref(hook), kind, callback, None, first, last, *extra)
        )
        return hook.value


# In the order of Linux's `struct sigcontext`.
GENERAL = (
    R8,
    R9,
    R10,
    R11,
    R12,
    R13,
    R14,
    R15,
    RDI,
    RSI,
    RBP,
    RBX,
    RDX,
    RAX,
    RCX,
    RSP,
    RIP,
    RFLAGS,
)
FLOATING = (FPCW, FPSW, FPTAG, MXCSR, *range(FP0, FP0 + 8), *range(XMM0, XMM0 + 16))
SAVED_STATE = GENERAL + FLOATING
