// A float is computed as a float, and travels to printf as a double.
int printf(const char *, ...);

int main(void) {
    float narrow = 1;
    double wide = 1;
    printf("%.10f %.10f\n", narrow / 3, wide / 3);
    printf("%lu %lu %lu\n", sizeof(narrow / 3), sizeof(narrow + 1L), sizeof(narrow + wide));
}
