int printf(const char *, ...);

int main(void) {
    float zero = 0, nan = zero / zero;
    if (nan == nan) printf("equal\n");
    if (nan != nan) printf("not equal\n");
    if (nan < zero) printf("less\n");
    if (!(nan >= zero)) printf("not at least\n");
    if (nan) printf("true\n");
}
