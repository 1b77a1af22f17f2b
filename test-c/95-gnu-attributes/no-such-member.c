union u { int i; };
int main(void) {
    return ((union u)1.5).i; // error
}
