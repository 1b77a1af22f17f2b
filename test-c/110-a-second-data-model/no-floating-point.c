//: options --backend w16 --emit ir
//: messages has 'double'
int half(int n) {
    return n * 0.5; // error
}
