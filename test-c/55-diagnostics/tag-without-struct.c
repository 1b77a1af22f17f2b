//: messages has hint: write 'struct point'
struct point { int x, y; };

int main(void) {
    point p; // error
}
