int main(void) {
    __asm__("inc %1" : : "r"(1)); // error
}
