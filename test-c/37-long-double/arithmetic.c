int printf(const char *, ...);

int main(void) {
    long double a = 7, b = 2;
    printf("%Lg %Lg %Lg %Lg %Lg\n", a + b, a - b, a * b, a / b, -a);
}
