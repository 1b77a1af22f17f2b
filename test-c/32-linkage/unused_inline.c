// An inline function that nothing mentions is left out, with all that it needs.
int nowhere(void);
static inline int unused(void) { return nowhere(); }

int main(void) {
    return 0;
}
