// A label whose address is kept must exist, even if every call of its function has gone.
//: options -O2
static int never_called(int i) {
    static void *targets[] = {&&one, &&two};
    goto *targets[i];
one:
    return 1;
two:
    return 2;
}

void *volatile kept;

static int keeps_a_label(void) {
    kept = &&unreached;
    return 0;
unreached:
    return 1;
}

int main(void) {
    int is_wanted = 0;
    return is_wanted ? never_called(0) : keeps_a_label() + !kept;
}
