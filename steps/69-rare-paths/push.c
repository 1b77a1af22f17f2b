struct stack { int count, room, items[200]; };

void grow(struct stack *s) { s->room += 50; }

void push(struct stack *s, int item) {
    if (__builtin_expect(s->count == s->room, 0)) grow(s);
    s->items[s->count++] = item;
}

struct stack numbers;

int main(void) {
    for (int i = 0; i < 200; i++) push(&numbers, i);
    return numbers.count;
}
