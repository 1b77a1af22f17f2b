//: messages has did you mean 'double'
int main(void) {
    duoble x = 0; // error
}
