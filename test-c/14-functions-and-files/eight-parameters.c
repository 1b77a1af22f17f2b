int digits(int a, int b, int c, int d, int e, int f, int g, int h) {
    return ((((((a * 10 + b) * 10 + c) * 10 + d) * 10 + e) * 10 + f) * 10 + g) * 10 + h;
}

int main(void) {
    return digits(1, 2, 3, 4, 5, 6, 7, 8) != 12345678;
}
