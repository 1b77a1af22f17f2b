int printf(const char *, ...);

unsigned short global[] = u"π≈3";

int main(void) {
    int local[6] = L"añb";
    for (int i = 0; i < 4; i++)
        printf("%x %x\n", global[i], local[i]);
    printf("%zu %d\n", sizeof global, local[5]);
}
