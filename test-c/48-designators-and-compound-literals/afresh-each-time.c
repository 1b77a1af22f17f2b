int main(void) {
    int total = 0;
    for (int i = 1; i <= 3; i++) {
        int *pair = (int[2]){i};
        pair[1] += 10;
        total += pair[0] + pair[1];
    }
    return total != 36;
}
