//: messages has (?s):4:\d+: error.*:7:\d+: error.*:11:\d+: error.*:12:\d+: error
//: messages lacks (?s)(: error: .*){5}
void loops(int n, int i) {
    for (i = 0; i < n.size; i++) { // error
        n += i;
    }
    if (n +) // error
        n++;
    else
        n--;
    do n.a; while (n); // error
    break; // error
}
