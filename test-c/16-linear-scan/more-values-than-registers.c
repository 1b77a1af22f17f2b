int same(int n) { return n; }

int main(void) {
    int a = same(1), b = a + 1, c = b + 1, d = c + 1, e = d + 1, f = e + 1, g = f + 1, h = g + 1;
    int i = h + 1, j = i + 1, k = j + 1, l = k + 1, m = l + 1, n = m + 1, o = n + 1, p = o + 1;
    for (int round = 0; round < 3; round++) {
        a += p / b, c -= o % d, e ^= n << b, g += m > l;
        k = j, j = -i, i = ~h, h = same(f);
    }
    return a + b + c + d + e + f + g + h + i + j + k + l + m + n + o + p != 187;
}
