struct ball { int x, speed; } ball = {0, 7};

void move(struct ball *b, int wall) {
    b->x += b->speed;
    if (b->x > wall || b->x < 0) {
        b->speed = -b->speed;
        b->x += b->speed;
    }
}

int main(void) {
    for (int i = 0; i < 200; i++) move(&ball, 30);
    return ball.x + 1;
}
