// The toy program of the lesson on trusting trust.
int puts(const char *);

int main(void) {
    puts("Hello, world!");
    return 0;
}
