// An int that was cut from a long may still have the rest of it in its register.
int printf(const char *, ...);

int which(long wide) {
    switch ((int)wide) {
    case 0: return 1;
    case 1: return 2;
    case 2: return 3;
    case 3: return 4;
    case 4: return 5;
    }
    return 0;
}

int main(void) {
    printf("%d %d\n", which(0x700000003), which(-0x100000000));
}
