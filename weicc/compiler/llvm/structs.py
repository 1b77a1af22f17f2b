"""Structs by value. LLVM knows nothing of C's types, so x86/abi.py decides where they go.

A struct is handed over as the words that it travels in, or marked `byval`, to be copied to the
stack. A result comes back as its words, or through a hidden pointer that is marked `sret`.
"""

from __future__ import annotations

from ..ir.code import Call, Operand, Shape, Signature
from ..model import align_up
from ..scalars import Scalar
from ..x86 import abi
from .names import Typed, type_name
from .writer import Writer


def words(registers: list[str]) -> list[str]:
    return ["double" if register.startswith("xmm") else "i64" for register in registers]


def hidden(signature: Signature) -> list[str]:
    is_large = abi.classify(signature.result) is abi.MEMORY
    return [f"ptr sret([{signature.result.size} x i8])"] * is_large


def result_words(signature: Signature) -> list[str]:
    placement = abi.placement((), signature.result)
    return ["x86_fp80"] if placement.returns_in_x87 else words(placement.result)


def result_type(signature: Signature) -> str:
    if isinstance(signature.result, Scalar):
        return type_name(signature.result)
    return f"{{ {', '.join(parts)} }}" if (parts := result_words(signature)) else "void"


def placed(signature: Signature) -> list[tuple[Scalar | Shape, list[str] | int]]:
    places = abi.placement(signature.parameters, signature.result).arguments
    return list(zip(signature.parameters, places, strict=True))


def on_stack(shape: Shape) -> str:
    return f"ptr byval([{align_up(shape.size, 8)} x i8]) align {abi.stack_alignment(shape)}"


def load_words(out: Writer, slot: Operand, types: list[str]) -> list[Typed]:
    return [
        (type, out.compute(f"load {type}, ptr {out.beyond(out.pointer(slot), 8 * index)}, align 1"))
        for index, type in enumerate(types)
    ]


def store_words(out: Writer, slot: Operand, values: list[Typed]) -> None:
    for index, (type, value) in enumerate(values):
        out.emit(f"store {type} {value}, ptr {out.beyond(out.pointer(slot), 8 * index)}, align 1")


def arguments(out: Writer, call: Call) -> list[Typed]:
    passed = [(type, out.pointer(call.args[-1])) for type in hidden(call.signature)]
    for arg, (type, place) in zip(call.args[1:], placed(call.signature), strict=False):
        if isinstance(type, Scalar):
            passed.append((type_name(type), out.value(arg)))
        elif isinstance(place, int):
            passed.append((on_stack(type), out.pointer(arg)))
        else:
            passed += load_words(out, arg, words(place))
    return passed


def parameters(out: Writer) -> list[Typed]:
    """Also puts each struct together again, in its slot."""
    function = out.function
    received = [(type, "%result") for type in hidden(function.signature)]
    for each, (type, place) in zip(function.parameters, placed(function.signature), strict=True):
        name = out.value(each)
        if isinstance(type, Scalar):
            received.append((type_name(type), name))
        elif isinstance(place, int):
            received.append((on_stack(type), f"{name}.passed"))
            out.emit(out.copy(out.pointer(each), f"{name}.passed", type.size))
        else:
            pieces = [(word, f"{name}.word{index}") for index, word in enumerate(words(place))]
            store_words(out, each, pieces)
            received += pieces
    return received


def take_result(out: Writer, call: Call, text: str) -> str:
    if not (types := result_words(call.signature)):
        return text
    whole = f"{result_type(call.signature)} {out.compute(text)}"
    values = [out.compute(f"extractvalue {whole}, {index}") for index in range(len(types))]
    store_words(out, call.args[-1], list(zip(types, values, strict=True)))
    return ""


def give_result(out: Writer, slots: list[Operand], shape: Shape) -> str:
    """There is no slot if the function has run off its end."""
    signature, whole = out.function.signature, "zeroinitializer"
    type = result_type(signature)
    for slot in slots:
        if hidden(signature):
            out.emit(out.copy("%result", out.pointer(slot), shape.size))
        for index, word in enumerate(load_words(out, slot, result_words(signature))):
            whole = out.compute(f"insertvalue {type} {whole}, {' '.join(word)}, {index}")
    return "ret void" if type == "void" else f"ret {type} {whole}"
