int in[102] = {[50] = 90}, out[102];

void smooth(int *to, const int *from, int n) {
    for (int i = 1; i <= n; i++) to[i] = from[i - 1] + from[i] + from[i + 1];
}

int main(void) {
    smooth(out, in, 100);
    return out[51];
}
