/* Old programs declare it themselves, with no header to turn it into the built-in. */
void *alloca(unsigned long);

int main(void) {
    char *first = alloca(8), *second = alloca(8);
    *first = 1, *second = 2;
    return *first + *second != 3;
}
