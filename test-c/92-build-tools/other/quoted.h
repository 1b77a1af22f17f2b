#define QUOTED 0
