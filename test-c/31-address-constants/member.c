int printf(const char *, ...);

struct pair { char first; int second[2]; } pairs[2] = {{1, {2, 3}}, {4, {5, 6}}};
int *last = &pairs[1].second[1];
int *middle = (pairs + 1)->second;

int main(void) {
    printf("%d %d\n", *last, *middle);
}
