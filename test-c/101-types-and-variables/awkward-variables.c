//: options -g
struct wide { long a, b, c; };
_Thread_local int own = 4;

static struct wide grown(struct wide w, char by) {
    if (by < 0)
        return w;
    w.c += by;
    return w;
}

int main(void) {
    static int byte = 2;
    int n = 3, table[n][byte];
    _Alignas(64) char aligned[3] = {1, 2, 3};
    struct { unsigned low : 3, : 2, high : 4; union { int i; float f; }; } bits = {1, 2, {3}};
    struct wide (*how)(struct wide, char) = grown;
    table[2][1] = ({ int twice = own * 2; twice; });
    return how((struct wide){1, 2, 3}, aligned[2]).c + table[2][1] + bits.high - 16;
}
