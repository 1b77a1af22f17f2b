void fixed(int n) {
    __builtin_va_list list;
    __builtin_va_start(list, n); // error
}
