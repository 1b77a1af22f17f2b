int printf(const char *, ...);

int main(void) {
    long double x = 2.75L;
    float f = x;
    char c = -3;
    printf("%d %d %g %Lg %Lg\n", (int)x, (int)-x, f, f + x, c * x);
}
