int main(int count, char **words) {
    __asm__("int %0" : : "i"(count)); // error
}
