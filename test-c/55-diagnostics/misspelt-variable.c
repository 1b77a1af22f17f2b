//: messages has did you mean 'count'
int main(void) {
    int count = 0;
    return cuont; // error
}
