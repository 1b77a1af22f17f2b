"""The entries for C's types. Each is made when something first needs it."""

from __future__ import annotations

from .. import types
from ..ir.code import Module
from ..tree import Variable
from ..types import ArrayType, EnumType, FunctionType, PointerType, RecordType, Type
from .entries import Entry
from .locations import length_of

BOOLEAN, FLOAT, SIGNED, UNSIGNED = 2, 4, 5, 7  # One more makes the last two characters.


class Types:
    def __init__(self, root: Entry, module: Module) -> None:
        self.root, self.module = root, module
        self.entries: dict[object, Entry] = {}
        self.owners: dict[Type, Entry] = {}  # The block that declares a tag.

    def of(self, type: Type, typedef: Variable | None = None) -> Entry | None:
        """`typedef` is the name that the declaration began with. There is no entry for void."""
        qualifiers = 0 if isinstance(type, ArrayType) else type.qualifiers
        if typedef and typedef.type.unqualified is type.unqualified:
            if typedef not in self.entries:
                meaning = self.of(typedef.type, typedef.typedef)
                self.entries[typedef] = self.root.add("typedef", name=typedef.name, type=meaning)
            return self.qualified(self.entries[typedef], qualifiers & ~typedef.type.qualifiers)
        type = type.unqualified
        if not type.name and (type, typedef) not in self.entries:
            self.entries[type, typedef] = self.derived(type, typedef)
        elif type.name and type not in self.entries and type is not types.VOID:
            self.define(type)
        return self.qualified(self.entries.get(type if type.name else (type, typedef)), qualifiers)

    def qualified(self, entry: Entry | None, qualifiers: int) -> Entry | None:
        for word, bit in (("const", types.CONST), ("volatile", types.VOLATILE)):
            if qualifiers & bit:
                if (word, entry) not in self.entries:
                    self.entries[word, entry] = self.root.add(f"{word}_type", type=entry)
                entry = self.entries[word, entry]
        return entry

    def derived(self, type: Type, typedef: Variable | None) -> Entry:
        if isinstance(type, PointerType):
            target = self.of(type.target, typedef)  # Its members may have needed this pointer.
            entry = self.entries.get((type, typedef))
            return entry or self.root.add("pointer_type", byte_size=type.size, type=target)
        if isinstance(type, ArrayType):
            entry = self.root.add("array_type", type=self.of(type.element, typedef))
            count = length_of(type, type.element, self.module) if type.sized_by else type.length
            entry.add("subrange_type", count=count)
            return entry
        assert isinstance(type, FunctionType)
        entry = self.root.add("subroutine_type")
        for parameter in type.parameters or []:
            entry.add("formal_parameter", type=self.of(parameter))
        self.finish_function(entry, type, typedef)
        return entry

    def finish_function(self, entry: Entry, type: Type, typedef: Variable | None) -> None:
        assert isinstance(type, FunctionType)
        result = self.of(type.result, typedef)
        entry.attributes |= {"type": result, "prototyped": type.parameters is not None}
        if type.is_variadic:
            entry.add("unspecified_parameters")

    def define(self, type: Type) -> None:
        if not isinstance(type, RecordType | EnumType):
            encoding = (SIGNED if type.scalar.is_signed else UNSIGNED) + (type.size == 1)
            encoding = BOOLEAN if type is types.BOOL else encoding if type.is_integer else FLOAT
            entry = self.root.add("base_type", name=type.name, encoding=encoding)
        else:
            keyword, name = type.name.split()
            tag = {"struct": "structure", "union": "union", "enum": "enumeration"}[keyword]
            owner = self.owners.get(type, self.root)
            entry = owner.add(f"{tag}_type", name=None if name == "(unnamed)" else name)
        entry.attributes |= {"byte_size": type.size} if type.is_complete else {"declaration": True}
        self.entries[type] = entry  # Before its members, which may lead back to it.
        if isinstance(type, EnumType):
            entry.attributes["type"] = self.of(type.underlying)
            for value, node in type.constants:
                entry.add("enumerator", name=node.token.text, const_value=value)
        for field in type.fields if isinstance(type, RecordType) else []:
            described = self.of(field.type, field.typedef)
            if field.width is None:
                member = entry.add("member", name=field.name or None, type=described)
                member.attributes["data_member_location"] = field.offset
            elif field.name:
                member = entry.add("member", name=field.name, type=described, bit_size=field.width)
                member.attributes["data_bit_offset"] = 8 * field.offset + field.bit
