//: options -g
//: assembly has ^\s*\.loc 1 9\b
//: assembly has ^\s*\.loc 1 11\b
//: assembly has ^\s*\.loc 1 13\b(?:(?!\.cfi_endproc)[\s\S])*\.loc 1 13\b
int find(int wanted) {
    int i = 0;
    for (; i < 10; i++)
        if (i * i == wanted)
            break;
    return i;
}

int square(int n) { return n * n; }

int main(void) {
    if (find(square(3)) != 3)
        return 1;
}
