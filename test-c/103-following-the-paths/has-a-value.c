//: messages lacks warning
void fill(int *place) { *place = 4; }

int rises(const int *list, int length) {
    int previous, count = 0;
    for (int i = 0; i < length; i++) {
        if (i > 0 && list[i] > previous)
            count++;
        previous = list[i];
    }
    return count;
}

int main(void) {
    int filled, ignored, chosen, list[] = {1, 3, 2, 5};
    (void)ignored;
    fill(&filled);
    if (filled)
        chosen = 2;
    return rises(list, filled) - (filled ? chosen : 0);
}
