//: messages has #include <string\.h>
int main(void) {
    return strlen("four"); // error
}
