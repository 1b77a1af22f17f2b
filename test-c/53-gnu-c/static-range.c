int printf(const char *, ...);

const char *names[5] = {[0 ... 4] = "other", [2] = "two"};

int main(void) {
    printf("%s %s %s\n", names[0], names[2], names[4]);
}
