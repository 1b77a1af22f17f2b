// A definition with no initialiser is tentative, so the same variable can get one later.
int printf(const char *, ...);

struct node { int value; struct node *next; };
struct node b;
struct node a = {1, &b};
struct node b = {2, &a};
struct node alone = {3, &alone};
int zero, zero;

int main(void) {
    printf("%d %d %d %d\n", a.next->value, a.next->next->value, alone.next->value, zero);
}
