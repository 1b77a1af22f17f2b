//: messages has ^no-value\.c:7:\d+: warning: .*\[-Wuninitialized\]$
//: messages has ^no-value\.c:14:\d+: warning: .*\[-Wuninitialized\]$
//: messages has ^no-value\.c:19:\d+: warning: .*\[-Wuninitialized\]$

int plain(void) {
    int x;
    return x + 1;
}

int summed(int n) {
    int sum;
    while (n > 0) {
        n--;
        sum += n;
    }
    return sum;
}

void counted(void) { for (int i; i < 10; i++) plain(); }

int main(void) { return 0; }
