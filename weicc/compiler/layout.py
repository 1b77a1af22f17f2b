"""Where the members of a struct or union go, by the rules of the System V ABI."""

from .model import align_up
from .types import Field, RecordType


def lay_out(record: RecordType, least_align: int = 1, pack: int = 0) -> None:
    """Place the fields. `pack` is the most alignment that #pragma pack allows, if not 0."""
    record.align = least_align
    position = end = 0  # in bits
    for field in record.fields:
        align = max(1 if field.is_packed else field.type.align, field.align)
        align = min(align, pack or align)
        if record.is_union:
            position = 0
        if field.width is None:
            position = align_up(position, 8 * align)
        else:
            position = align_up(position, 8 * min(field.align, pack or field.align) or 1)
            position = bit_field_start(field, position, may_straddle=field.is_packed or pack > 0)
        field.offset, field.bit = divmod(position, 8)
        position += 8 * field.type.size if field.width is None else field.width
        end = max(end, position)
        if field.name or field.width is None:
            record.align = max(record.align, align)
    record.size = align_up(end, 8 * record.align) // 8


def bit_field_start(field: Field, position: int, may_straddle: bool) -> int:
    """A bit-field follows the one before, unless it would cross a unit of its own type."""
    unit = 8 * field.type.align
    if not field.width or not may_straddle and position % unit + field.width > 8 * field.type.size:
        return align_up(position, unit)
    return position
