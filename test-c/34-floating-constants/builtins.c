int printf(const char *, ...);

float infinity = __builtin_inff();
double nan = __builtin_nan("");

int main(void) {
    printf("%f %f %d\n", infinity, -__builtin_huge_val(), nan != nan);
}
