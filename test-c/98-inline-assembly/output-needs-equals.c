int main(void) {
    int x;
    __asm__("" : "r"(x)); // error
}
