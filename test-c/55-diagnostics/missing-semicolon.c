//: messages has semicolon\.c:3:\d+: error
int main(void) {
    int total = 3 // error

    return total;
}
