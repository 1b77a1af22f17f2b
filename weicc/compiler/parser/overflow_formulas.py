"""The built-ins that detect overflow: work in a type twice as wide, and see if the result fits.

The product of two huge unsigned numbers can wrap even there, but only to a value that is too far
below zero to fit any narrower type.
"""


def overflow_tests(name: str, operator: str) -> dict[str, str]:
    def exact(result: str) -> str:
        is_small = f"sizeof a <= 4 && sizeof b <= 4 && sizeof {result} <= 4"
        wide = f"__builtin_choose_expr({is_small}, (long long)a, (__int128)a)"
        return f"exact = {wide} {operator} b; kept = (__typeof__({result}))exact;"

    general = f"__builtin_{name}_overflow"
    formulas = {
        general: f"(a, b, result) {exact('*result')} *result = kept, (_Bool)(kept != exact)",
        f"{general}_p": f"(a, b, model) {exact('model')} (_Bool)(kept != exact)",
    }
    for letter, sign in {"s": "signed", "u": "unsigned"}.items():
        for suffix, length in {"": "int", "l": "long", "ll": "long long"}.items():
            type = f"{sign} {length}"
            formula = f"({type} a, {type} b, {type} *result) {general}(a, b, result)"
            formulas[f"__builtin_{letter}{name}{suffix}_overflow"] = formula
    return formulas


FORMULAS = overflow_tests("add", "+") | overflow_tests("sub", "-") | overflow_tests("mul", "*")
