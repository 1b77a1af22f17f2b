// The floating-point environment. There are two units, SSE for float and double and the x87 for
// long double, each with its own rounding mode and exception flags. We set both modes alike, and
// move the x87's flags into SSE's register MXCSR whenever we look at them.
#include <fenv.h>

unsigned __get_mxcsr(void), __get_x87_control(void), __take_x87_flags(void);
void __set_mxcsr(unsigned), __set_x87_control(unsigned);

enum {
    ROUNDING = 0xc00,   // in the x87's control word; three bits higher in MXCSR
    X87_NO_TRAPS = 0x3f,
    SSE_NO_TRAPS = 0x1f80,
    X87_DEFAULT = 0x37f,
};

static unsigned merged_mxcsr(void) {
    unsigned mxcsr = __get_mxcsr() | __take_x87_flags();
    __set_mxcsr(mxcsr);
    return mxcsr;
}

int fetestexcept(int flags) {
    return merged_mxcsr() & flags & FE_ALL_EXCEPT;
}

int feclearexcept(int flags) {
    __set_mxcsr(merged_mxcsr() & ~(flags & FE_ALL_EXCEPT));
    return 0;
}

int feraiseexcept(int flags) {
    __set_mxcsr(__get_mxcsr() | (flags & FE_ALL_EXCEPT));
    return 0;
}

int fegetexceptflag(fexcept_t *saved, int flags) {
    *saved = fetestexcept(flags);
    return 0;
}

int fesetexceptflag(const fexcept_t *saved, int flags) {
    feclearexcept(flags);
    return feraiseexcept(*saved & flags);
}

int fegetround(void) {
    return __get_x87_control() & ROUNDING;
}

int fesetround(int mode) {
    if (mode & ~ROUNDING)
        return 1;
    __set_x87_control((__get_x87_control() & ~ROUNDING) | mode);
    __set_mxcsr((__get_mxcsr() & ~(ROUNDING << 3)) | mode << 3);
    return 0;
}

int fegetenv(fenv_t *saved) {
    *saved = (fenv_t){.__control_word = __get_x87_control(), .__mxcsr = merged_mxcsr()};
    return 0;
}

int fesetenv(const fenv_t *saved) {
    __take_x87_flags();
    __set_x87_control(saved == FE_DFL_ENV ? X87_DEFAULT : saved->__control_word);
    __set_mxcsr(saved == FE_DFL_ENV ? SSE_NO_TRAPS : saved->__mxcsr);
    return 0;
}

int feholdexcept(fenv_t *saved) {
    fegetenv(saved);
    __set_x87_control(saved->__control_word | X87_NO_TRAPS);
    __set_mxcsr((saved->__mxcsr | SSE_NO_TRAPS) & ~FE_ALL_EXCEPT);
    return 0;
}

int feupdateenv(const fenv_t *saved) {
    int raised = fetestexcept(FE_ALL_EXCEPT);
    fesetenv(saved);
    return feraiseexcept(raised);
}
