// Each handler keeps a jump of its own, and the state passes through all of them.
//: options -O2
//: assembly has (?s)(\bjmp (r\w+|QWORD)\b.*){3}
//: assembly lacks \bjmp .*\n\s+[a-z]
int run(const char *code) {
    static void *handlers[] = {&&stop, &&up, &&twice, &&swap};
    int a = 1, b = 10;
    goto *handlers[*code++];
up:
    a++;
    goto *handlers[*code++];
twice:
    a *= 2;
    goto *handlers[*code++];
swap:
    {
        int t = a;
        a = b;
        b = t;
    }
    goto *handlers[*code++];
stop:
    return a * 100 + b;
}

int main(void) {
    if (run("") != 110) return 1;
    if (run("\1\2\3\1") != 1104) return 2;
    if (run("\3\3\2\2\3") != 1004) return 3;
    return 0;
}
