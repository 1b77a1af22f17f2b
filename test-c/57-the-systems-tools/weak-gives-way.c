//: with parts/strong.c
__attribute__((weak)) int answer(void) { return 1; }
__attribute__((weak)) int fallback(void) { return 2; }

int main(void) {
    return answer() + fallback() != 42;
}
