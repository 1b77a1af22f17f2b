int printf(const char *, ...);

void greet(void) { printf("%s %zu\n", __func__, sizeof __func__); }

int main(void) {
    greet();
    printf("%s\n", __func__);
}
