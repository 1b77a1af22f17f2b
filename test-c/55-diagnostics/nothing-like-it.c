//: messages lacks did you mean
int main(void) {
    return xyzzy; // error
}
