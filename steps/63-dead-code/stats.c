#define REPORT(name, value) ((void)0) /* A debugging build would print it. */

int scores[100] = {7, 31, 12, 25};

int total(int n) {
    int sum = 0, squares = 0;
    for (int i = 0; i < n; i++) {
        int score = scores[i];
        sum += score;
        squares += score * score;
    }
    REPORT("variance", squares / n - sum * sum / (n * n));
    return sum;
}

int main(void) { return total(100); }
