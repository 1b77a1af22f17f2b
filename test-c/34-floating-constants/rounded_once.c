// This is just over halfway between two floats. As a double it would be exactly halfway.
int printf(const char *, ...);

int main(void) {
    printf("%.9f\n", 1.00000005960464477539062500001f);
}
