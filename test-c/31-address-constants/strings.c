int printf(const char *, ...);

const char *const days[] = {"Mon", "Tue", 0, "Thursday" + 5};

int main(void) {
    printf("%s %s %d %s\n", days[0], days[1], !days[2], days[3]);
}
