//: messages has (?s):4:\d+: error.*:5:\d+: error.*:9:\d+: error
int first(int n) {
    n++;
    n = n + ; // error
    return n.size; // error
}

int second(int n) {
    return first(n, n); // error
}
