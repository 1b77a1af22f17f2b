int printf(const char *, ...);

double scale(factor, count, letter)
    char letter;
    float factor;
    short count;
{
    return factor * count + letter;
}

int main(void) {
    printf("%g\n", scale(1.5f, 65538, 257));
}
