int steps(unsigned n) {
    int count = 0;
    while (n != 1) {
        if (n & 1) n = 3 * n + 1;
        else n = n >> 1;
        count++;
    }
    return count;
}

int main(void) { return steps(27); }
