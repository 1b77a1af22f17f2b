int answer(void) { return 40; }
