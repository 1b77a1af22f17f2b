int first(int n, ...) {
    return __builtin_va_arg(n, int); // error
}
