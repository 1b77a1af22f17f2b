//: messages has U\+201C
int main(void) {
    char *text = “pasted”; // error
}
