int printf(const char *, ...);

struct record { char tag; struct { short low, high; } ranges[3]; long total; };

char room[__builtin_offsetof(struct record, total)];
long high = __builtin_offsetof(struct record, ranges[1].high);
long old_way = (long)&((struct record *)0)->ranges;

int main(void) {
    printf("%lu %ld %ld\n", sizeof room, high, old_way);
}
