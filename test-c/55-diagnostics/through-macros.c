//: messages has in the macro 'AREA'[\s\S]*in the macro 'TIMES'
#define TIMES(a, b) ((a) * (b))
#define AREA(r) TIMES(r, r)

int main(void) {
    int *radius = 0;
    return AREA(radius); // error
}
