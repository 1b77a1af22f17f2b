int printf(const char *, ...);

int main(void) {
    long double huge = 1e4000L;
    printf("%Lg %Lg %g\n", huge, 1 / huge, (double)huge);
    printf("%Lg %Lg\n", 0x1p-16445L, 1e4000L * 1e4000L);
}
