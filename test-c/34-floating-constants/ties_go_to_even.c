int printf(const char *, ...);

int main(void) {
    printf("%.0f %.0f\n", 16777217.0f, 16777219.0f);
    printf("%.0f %.0f\n", (double)9007199254740993, (double)9007199254740995);
}
