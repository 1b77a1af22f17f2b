int printf(const char *, ...);

int main(void) {
    printf("%.20f %.20f\n", 0.1, 0.1f);
    printf("%d %d\n", 0.1 + 0.2 == 0.3, 0.1f + 0.2f == 0.3f);
}
