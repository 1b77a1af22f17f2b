// It has a double's largest exponent, but would round up to a double's infinity.
int main(void) {
    long double above = 0x1.fffffffffffffffep1023L;
    return !(above > 0x1.fffffffffffffp1023 && above < 0x1p1024L);
}
