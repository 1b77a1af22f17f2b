struct hidden;
void take(struct hidden h) {} // error
