// A struct's tag can be used before its body is finished, or even begun.
int printf(const char *, ...);

typedef const struct node *view;
struct node { int value; struct node *next; };

int main(void) {
    struct node nodes[3], *head = 0;
    for (int i = 0; i < 3; i++) {
        nodes[i].value = i * i;
        nodes[i].next = head;
        head = &nodes[i];
    }
    for (view n = head; n; n = n->next)
        printf("%d %lu\n", n->value, sizeof *n);
}
