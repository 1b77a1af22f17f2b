static int find(const int *list, int wanted) {
    int i = 0;
    while (i < 10) {
        if (list[i] == wanted)
            break;
        if (list[i] == 0)
            return -1;
        i++;
    }
    return i;
}

static void count(int *total, int n) {
    if (n < 0)
        return;
    for (int i = 0; i < n; i++) {
        if (i == 0)
            continue;
        *total += i;
    }
}

int main(void) {
    int list[] = {4, 7, 0}, total = 0;
    count(&total, find(list, 9));
    int index = find(list, 7);
    switch (index) {
    case 1:
        count(&total, 2);
        break;
    default:
        goto done;
    }
    total--;
done:
    return total;
}
