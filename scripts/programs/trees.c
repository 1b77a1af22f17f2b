/* Pointer chasing: a randomly balanced search tree, and merge sort on a linked list. */
#include <stdio.h>
#include <stdlib.h>

enum { KEYS = 20000, OPERATIONS = 1500000, CELLS = 30000, SORTS = 36 };

struct node { unsigned key, priority; struct node *left, *right; };
struct cell { unsigned value; struct cell *next; };

static unsigned seed = 2463534242u;

static unsigned next_random(void) {
    seed ^= seed << 13;
    seed ^= seed >> 17;
    return seed ^= seed << 5;
}

static struct node **find(struct node **link, unsigned key) {
    while (*link && (*link)->key != key)
        link = key < (*link)->key ? &(*link)->left : &(*link)->right;
    return link;
}

static void split(struct node *tree, unsigned key, struct node **below, struct node **above) {
    while (tree) {
        if (tree->key < key) {
            *below = tree;
            below = &tree->right;
            tree = tree->right;
        } else {
            *above = tree;
            above = &tree->left;
            tree = tree->left;
        }
    }
    *below = *above = NULL;
}

static struct node *join(struct node *below, struct node *above) {
    if (!below || !above)
        return below ? below : above;
    if (below->priority > above->priority) {
        below->right = join(below->right, above);
        return below;
    }
    above->left = join(below, above->left);
    return above;
}

static void insert(struct node **link, unsigned key) {
    struct node *node = malloc(sizeof *node);
    node->key = key;
    node->priority = next_random();
    while (*link && (*link)->priority > node->priority)
        link = key < (*link)->key ? &(*link)->left : &(*link)->right;
    split(*link, key, &node->left, &node->right);
    *link = node;
}

static long sum_of_depths(const struct node *tree, int depth) {
    if (!tree)
        return 0;
    return depth + sum_of_depths(tree->left, depth + 1) + sum_of_depths(tree->right, depth + 1);
}

static struct cell *merge(struct cell *a, struct cell *b) {
    struct cell *head, **tail = &head;
    while (a && b) {
        struct cell **smaller = a->value <= b->value ? &a : &b;
        *tail = *smaller;
        tail = &(*smaller)->next;
        *smaller = *tail;
    }
    *tail = a ? a : b;
    return head;
}

static struct cell *sort(struct cell *list) {
    if (!list || !list->next)
        return list;
    struct cell *slow = list;
    for (struct cell *fast = list->next; fast && fast->next; fast = fast->next->next)
        slow = slow->next;
    struct cell *second = slow->next;
    slow->next = NULL;
    return merge(sort(list), sort(second));
}

int main(void) {
    struct node *root = NULL;
    for (int i = 0; i < OPERATIONS; i++) {
        unsigned key = next_random() % KEYS;
        struct node **link = find(&root, key), *found = *link;
        if (found) {
            *link = join(found->left, found->right);
            free(found);
        } else {
            insert(&root, key);
        }
    }
    printf("the depths add up to %ld\n", sum_of_depths(root, 1));

    struct cell *list = calloc(CELLS, sizeof *list);
    for (int i = 0; i + 1 < CELLS; i++)
        list[i].next = &list[i + 1];
    unsigned checksum = 0;
    for (int round = 0; round < SORTS; round++) {
        for (struct cell *cell = list; cell; cell = cell->next)
            cell->value = next_random();
        list = sort(list);
        for (struct cell *cell = list; cell; cell = cell->next)
            checksum = checksum * 31 + cell->value;
    }
    printf("the sorted lists have checksum %u\n", checksum);
    return 0;
}
