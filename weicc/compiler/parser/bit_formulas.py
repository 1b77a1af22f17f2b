"""The built-ins that count bits and swap bytes, as formulas with no loop and no branch.

The tricks are explained in Henry Warren's "Hacker's Delight", chapters 5 and 7.
"""

from .. import types

UNSIGNED = {"": types.UNSIGNED_INT, "l": types.UNSIGNED_LONG, "ll": types.UNSIGNED_LONG_LONG}


def bit_counts(suffix: str, type: str, bits: int) -> dict[str, str]:
    ones, signed = f"({type})-1", type.replace("unsigned", "signed")
    popcount, clz, ctz = (f"__builtin_{name}{suffix}" for name in ("popcount", "clz", "ctz"))
    smear = "".join(
        f"x = x | x >> {distance};" for distance in (1, 2, 4, 8, 16, 32) if distance < bits
    )
    return {
        # Count in pairs, then in fours, then in bytes. The product sums the bytes in its top one.
        popcount: f"""({type} x)
            x = x - (x >> 1 & {ones} / 3);
            x = (x & {ones} / 5) + (x >> 2 & {ones} / 5);
            x = x + (x >> 4) & {ones} / 17;
            (int)(x * ({ones} / 255) >> {bits - 8})""",
        clz: f"({type} x) {smear} {popcount}(~x)",
        ctz: f"({type} x) {popcount}(~x & x - 1)",
        f"__builtin_parity{suffix}": f"({type} x) {popcount}(x) & 1",
        f"__builtin_ffs{suffix}": f"({signed} x) {ctz}(x) + 1 & -(x != 0)",
        f"__builtin_clrsb{suffix}": f"({signed} x) {clz}(({type})(x ^ x >> {bits - 1}) * 2 + 1)",
    }


FORMULAS = {
    "__builtin_bswap16": "(unsigned short x) (unsigned short)(x << 8 | x >> 8)",
    "__builtin_bswap32": f"""({types.UNSIGNED[4]} x)
        x = (x & 0x00ff00ff) << 8 | x >> 8 & 0x00ff00ff;
        x << 16 | x >> 16""",
    "__builtin_bswap64": f"""({types.UNSIGNED[8]} x)
        x = (x & 0x00ff00ff00ff00ff) << 8 | x >> 8 & 0x00ff00ff00ff00ff;
        x = (x & 0x0000ffff0000ffff) << 16 | x >> 16 & 0x0000ffff0000ffff;
        x << 32 | x >> 32""",
}
for suffix, type in UNSIGNED.items():
    FORMULAS |= bit_counts(suffix, type.name, type.scalar.bits)
