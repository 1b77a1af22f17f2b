//: options -g
//: assembly has \.string "next"
struct node { struct node *next; int value; };

int main(void) {
    struct node last = {0, 2}, first = {&last, 1};
    return first.next->value - 2;
}
