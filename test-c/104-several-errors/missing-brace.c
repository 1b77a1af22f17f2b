//: messages lacks (?s)(: error: .*){2}
int first(int n) {
    if (n) {
        return 1;
}

int second(void) { return 2; } // error

int third(void) { return 3; }
