typedef float four_floats __attribute__((vector_size(16)));
struct saved { char kind; four_floats lanes; };
