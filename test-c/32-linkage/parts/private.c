static int secret = 2;
static int reveal(void) { return secret; }

int ask(void) { return reveal(); }
