// The ninth and tenth go on the stack.
int printf(const char *, ...);

double last(double a, double b, double c, double d, double e, double f, double g, double h,
            float i, int n, double j) {
    return a + h * 10 + i * 100 + j * 1000 + n * 10000;
}

int main(void) {
    printf("%.0f\n", last(1, 0, 0, 0, 0, 0, 0, 2, 3, 5, 4));
}
