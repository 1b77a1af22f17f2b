int printf(const char *, ...);

void plugin(void) __attribute__((weak));
extern int setting __attribute__((weak));

int main(void) {
    if (plugin)
        plugin();
    printf("%d\n", &setting ? setting : -1);
}
