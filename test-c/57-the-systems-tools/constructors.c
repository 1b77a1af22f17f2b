int puts(const char *);

__attribute__((constructor)) static void last(void) { puts("no priority"); }
__attribute__((constructor(1000))) static void second(void) { puts("1000"); }
__attribute__((constructor(200))) static void first(void) { puts("200"); }
__attribute__((destructor)) static void after(void) { puts("after main"); }

int main(void) {
    puts("main");
}
