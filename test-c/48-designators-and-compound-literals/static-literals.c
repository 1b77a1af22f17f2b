#include <stdio.h>

struct node { int value; struct node *next; };
struct node *list = &(struct node){1, &(struct node){2, &(struct node){.value = 3}}};

int main(void) {
    list->value += 10;
    for (struct node *node = list; node; node = node->next) printf("%d\n", node->value);
}
