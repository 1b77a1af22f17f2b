int printf(const char *, ...);

long double table[] = {1, -0.0L, 0.1L, 0.1, 1.0L / 3};

int main(void) {
    table[0] += 0.5;
    for (int i = 0; i < 5; i++)
        printf("%.21Lf\n", table[i]);
}
