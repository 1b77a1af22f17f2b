/* Structs: a shop simulated event by event, with records passed, returned and copied whole. */
#include <stdbool.h>
#include <stdio.h>

enum { TILLS = 12, QUEUE_SIZE = 64, MAX_EVENTS = 4096, CUSTOMERS = 1600000 };
enum happening { ENTERS, QUEUES, PAYS };

typedef struct { int x, y; } Point;
typedef struct { long count, total, longest; } Tally;
typedef struct { Point at; short items; unsigned card : 1, loyalty : 3; long since; } Customer;
typedef struct { long time; enum happening what; int till; Customer who; } Event;
typedef struct { Point at; int first, length; Customer queue[QUEUE_SIZE]; Tally waits; } Till;
typedef struct { int count; Event heap[MAX_EVENTS]; } Diary;

static Till tills[TILLS];
static Diary diary;
static unsigned seed = 99;

static int random_below(int limit) {
    seed = seed * 1664525u + 1013904223u;
    return (seed >> 16) * limit >> 16;
}

static Point subtract(Point a, Point b) { return (Point){a.x - b.x, a.y - b.y}; }
static int paces(Point way) { return (way.x < 0 ? -way.x : way.x) + (way.y < 0 ? -way.y : way.y); }
static bool earlier(const Event *a, const Event *b) { return a->time < b->time; }

static Tally add_to(Tally tally, long value) {
    tally.count++;
    tally.total += value;
    if (value > tally.longest)
        tally.longest = value;
    return tally;
}

static void schedule(Event event) {
    int hole = diary.count++;
    while (hole > 0 && earlier(&event, &diary.heap[(hole - 1) / 2])) {
        diary.heap[hole] = diary.heap[(hole - 1) / 2];
        hole = (hole - 1) / 2;
    }
    diary.heap[hole] = event;
}

static Event take_next(void) {
    Event next = diary.heap[0], last = diary.heap[--diary.count];
    int hole = 0;
    for (int child = 1; child < diary.count; child = 2 * hole + 1) {
        if (child + 1 < diary.count && earlier(&diary.heap[child + 1], &diary.heap[child]))
            child++;
        if (!earlier(&diary.heap[child], &last))
            break;
        diary.heap[hole] = diary.heap[child];
        hole = child;
    }
    diary.heap[hole] = last;
    return next;
}

static Customer new_customer(void) {
    Customer who = {.items = 1 + random_below(40)};
    who.at.x = random_below(120);
    who.at.y = random_below(60);
    who.card = random_below(2);
    who.loyalty = random_below(8);
    return who;
}

static int choose_till(Customer who) {
    int best = 0, least = 1 << 30;
    for (int i = 0; i < TILLS; i++) {
        int bother = paces(subtract(tills[i].at, who.at)) + 25 * tills[i].length;
        if (bother < least)
            best = i, least = bother;
    }
    return best;
}

static void serve(int number, long now) {
    Till *till = &tills[number];
    Customer who = till->queue[till->first];
    till->waits = add_to(till->waits, now - who.since);
    schedule((Event){now + 3 * who.items + (who.card ? 10 : 25) + who.loyalty, PAYS, number, who});
}

int main(void) {
    for (int i = 0; i < TILLS; i++)
        tills[i].at = (Point){10 * i, 0};
    schedule((Event){.what = ENTERS});
    for (int entered = 0; diary.count > 0;) {
        Event event = take_next();
        if (event.what == ENTERS) {
            Customer who = new_customer();
            schedule((Event){event.time + 45 * who.items, QUEUES, 0, who});
            if (++entered < CUSTOMERS)
                schedule((Event){.time = event.time + random_below(16), .what = ENTERS});
        } else if (event.what == QUEUES) {
            int number = choose_till(event.who);
            Till *till = &tills[number];
            event.who.since = event.time;
            till->queue[(till->first + till->length) % QUEUE_SIZE] = event.who;
            if (till->length < QUEUE_SIZE && ++till->length == 1)
                serve(number, event.time);
        } else {
            Till *till = &tills[event.till];
            till->first = (till->first + 1) % QUEUE_SIZE;
            if (--till->length > 0)
                serve(event.till, event.time);
        }
    }
    for (int i = 0; i < TILLS; i++) {
        Tally waits = tills[i].waits;
        printf("till %d: %ld served, mean wait %ld, longest %ld\n", i, waits.count,
               waits.total / waits.count, waits.longest);
    }
    return 0;
}
