int main(void) {
#if 0
#if 1
    return 1;
#else
    return 2;
#endif
    return 3;
#else
    return 0;
#endif
}
