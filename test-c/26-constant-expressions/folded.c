//: assembly has \b86400\b
int seconds_in_a_day(void) { return 24 * 60 * 60; }

int main(void) { return seconds_in_a_day() % 100; }
