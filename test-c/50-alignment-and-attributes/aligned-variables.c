// rsp is only a multiple of 16, so try the frame at several depths.
int printf(const char *, ...);

char before = 1;
_Alignas(64) char global = 2;

int misses(int depth) {
    _Alignas(64) char local[64] = {1};
    _Alignas(32) char varying[16 * depth + 1];
    int wrong = (long)local % 64 != 0 || (long)varying % 32 != 0;
    local[63] = varying[depth] = depth;
    if (depth)
        wrong += misses(depth - 1);
    return wrong + (local[0] != 1) + (local[63] != depth);
}

int main(void) {
    printf("%ld %d\n", (long)&global % 64, misses(8));
}
