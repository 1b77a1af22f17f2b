// Graphs: shortest paths with a binary heap, then a spanning tree with union-find.
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

enum { TOWNS = 20000, ROADS = 120000, STARTS = 40 };

struct road { int from, to, length; struct road *next; };
struct entry { long distance; int town; };
struct heap { struct entry *entries; int count; };

static struct road roads[ROADS], *leaving[TOWNS];
static long distances[TOWNS];
static int leaders[TOWNS];

static unsigned next_random(void) {
    static unsigned state = 7;
    state ^= state << 13;
    state ^= state >> 17;
    return state ^= state << 5;
}

static void push(struct heap *heap, struct entry entry) {
    int place = heap->count++;
    for (; place && heap->entries[(place - 1) / 2].distance > entry.distance;
         place = (place - 1) / 2)
        heap->entries[place] = heap->entries[(place - 1) / 2];
    heap->entries[place] = entry;
}

static struct entry pop(struct heap *heap) {
    struct entry top = heap->entries[0], last = heap->entries[--heap->count];
    int place = 0;
    for (int child; (child = 2 * place + 1) < heap->count; place = child) {
        if (child + 1 < heap->count &&
            heap->entries[child + 1].distance < heap->entries[child].distance)
            child++;
        if (last.distance <= heap->entries[child].distance)
            break;
        heap->entries[place] = heap->entries[child];
    }
    heap->entries[place] = last;
    return top;
}

static long total_distance_from(int start, struct heap *heap) {
    for (int town = 0; town < TOWNS; town++)
        distances[town] = LONG_MAX;
    distances[start] = 0;
    push(heap, (struct entry){0, start});
    long total = 0;
    while (heap->count) {
        struct entry here = pop(heap);
        if (here.distance > distances[here.town])
            continue;
        total += here.distance;
        for (struct road *road = leaving[here.town]; road; road = road->next)
            if (here.distance + road->length < distances[road->to]) {
                distances[road->to] = here.distance + road->length;
                push(heap, (struct entry){distances[road->to], road->to});
            }
    }
    return total;
}

static int leader_of(int town) {
    return leaders[town] == town ? town : (leaders[town] = leader_of(leaders[town]));
}

static int by_length(const void *a, const void *b) {
    return ((const struct road *)a)->length - ((const struct road *)b)->length;
}

int main(void) {
    for (struct road *road = roads; road < roads + ROADS; road++) {
        road->from = next_random() % TOWNS;
        road->to = next_random() % TOWNS;
        road->length = 1 + next_random() % 1000;
        road->next = leaving[road->from];
        leaving[road->from] = road;
    }
    struct heap heap = {malloc((ROADS + 1) * sizeof(struct entry)), 0};
    long paths = 0, tree = 0;
    for (int start = 0; start < STARTS; start++)
        paths += total_distance_from(start, &heap);

    qsort(roads, ROADS, sizeof *roads, by_length);
    for (int town = 0; town < TOWNS; town++)
        leaders[town] = town;
    for (int i = 0; i < ROADS; i++) {
        int a = leader_of(roads[i].from), b = leader_of(roads[i].to);
        if (a != b) {
            leaders[a] = b;
            tree += roads[i].length;
        }
    }
    printf("%ld %ld\n", paths, tree);
}
