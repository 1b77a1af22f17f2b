//: messages has did you mean 'finish'
int main(void) {
    goto finnish; // error
finish:
    return 0;
}
