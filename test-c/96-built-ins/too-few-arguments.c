int main(void) {
    return __builtin_isgreater(1.0); // error
}
