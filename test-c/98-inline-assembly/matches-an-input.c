int main(void) {
    __asm__("" : : "r"(1), "0"(2)); // error
}
