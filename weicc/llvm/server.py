"""The process in which LLVM runs: it reads requests on standard input until that is closed.

LLVM ends its process when it meets certain errors, which is why this is not weicc's own.
"""

import pickle
import signal
import sys
from contextlib import suppress
from functools import cache
from typing import Any

import llvmlite.binding as llvm  # type: ignore[import-untyped]


@cache
def target_machine(level: int) -> Any:
    """The first x86-64, since every processor runs its instructions, and so does Unicorn."""
    target = llvm.Target.from_triple("x86_64-unknown-linux-gnu")
    return target.create_target_machine("x86-64", opt=level, reloc="pic", codemodel="small")


def compile_module(text: str, level: int) -> bytes:
    with llvm.create_context() as context, llvm.parse_assembly(text, context) as module:
        machine = target_machine(level)
        module.triple, module.data_layout = machine.triple, str(machine.target_data)
        module.verify()
        if level:
            tuning = llvm.create_pipeline_tuning_options(level)
            tuning.loop_vectorization = tuning.slp_vectorization = level > 1
            builder = llvm.create_pass_builder(machine, tuning)
            builder.getModulePassManager().run(module, builder)
        return bytes(machine.emit_object(module))


def answer(text: str, level: int) -> bytes | str:
    """An object, or the text of an error."""
    try:
        return compile_module(text, level)
    except RuntimeError as error:
        return str(error)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    with suppress(EOFError):
        while True:
            pickle.dump(answer(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
