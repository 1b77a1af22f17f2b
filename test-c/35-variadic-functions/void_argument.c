void first(__builtin_va_list list) {
    __builtin_va_arg(list, void); // error
}
