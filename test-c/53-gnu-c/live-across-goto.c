// `step` is last mentioned near the top, but is needed again after the jump at the bottom.
int main(void) {
    void *next[] = {&&again, &&done};
    int step = 7, total = 0;
again:
    total += step;
    goto *next[total >= 21];
done:
    return total != 21;
}
