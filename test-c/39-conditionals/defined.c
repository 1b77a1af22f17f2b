#define ZERO 0
#define ALIAS UNKNOWN

#if !defined ZERO || !defined(ZERO) || defined UNKNOWN
#error a macro is defined whatever its body is
#endif
#if !defined ALIAS
#error the operand of defined must not be expanded
#endif
#if UNKNOWN || ALIAS || int
#error a name that is left over counts as 0
#endif

enum { THREE = 3 };
#if THREE
#error the preprocessor knows no enumerators
#endif

int main(void) {}
