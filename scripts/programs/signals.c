// Signal processing: a Fourier transform in floats, a filter in fixed point, and 4-bit coding.
#include <math.h>
#include <stdint.h>
#include <stdio.h>

enum { SAMPLES = 1 << 13, TAPS = 31, ROUNDS = 400 };

static int16_t sound[SAMPLES], smooth[SAMPLES], weights[TAPS];
static float real[SAMPLES], imaginary[SAMPLES], cosines[SAMPLES / 2], sines[SAMPLES / 2];
static uint8_t coded[SAMPLES / 2];

static void transform(float *re, float *im, int count) {
    for (int i = 1, j = 0; i < count; i++) {
        int bit = count >> 1;
        for (; j & bit; bit >>= 1)
            j ^= bit;
        j ^= bit;
        if (i < j) {
            float r = re[i], m = im[i];
            re[i] = re[j], im[i] = im[j];
            re[j] = r, im[j] = m;
        }
    }
    for (int half = 1; half < count; half *= 2)
        for (int start = 0; start < count; start += 2 * half)
            for (int k = 0, stride = count / (2 * half); k < half; k++) {
                int a = start + k, b = a + half;
                float r = re[b] * cosines[k * stride] + im[b] * sines[k * stride];
                float m = im[b] * cosines[k * stride] - re[b] * sines[k * stride];
                re[b] = re[a] - r, im[b] = im[a] - m;
                re[a] += r, im[a] += m;
            }
}

static int clamp(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}

static void filter(const int16_t *in, int16_t *out, int count) {
    for (int i = 0; i + TAPS <= count; i++) {
        int32_t sum = 1 << 11;
        for (int tap = 0; tap < TAPS; tap++)
            sum += in[i + tap] * weights[tap];
        out[i] = clamp(sum >> 12, INT16_MIN, INT16_MAX);
    }
}

// Each sample becomes its difference from a guess, in steps that adapt to the signal.
static void encode(const int16_t *in, uint8_t *out, int count) {
    int guess = 0, step = 16;
    for (int i = 0; i < count; i++) {
        int code = clamp((in[i] - guess) / step, -8, 7);
        guess += code * step;
        step = clamp(code > 3 || code < -4 ? step * 3 / 2 : step * 7 / 8, 4, 4096);
        out[i / 2] = i % 2 ? out[i / 2] | (code & 15) << 4 : code & 15;
    }
}

int main(void) {
    for (int i = 0; i < SAMPLES / 2; i++) {
        cosines[i] = cos(2 * M_PI * i / SAMPLES);
        sines[i] = sin(2 * M_PI * i / SAMPLES);
    }
    for (int tap = 0; tap < TAPS; tap++)
        weights[tap] = 16 * (tap < TAPS / 2 ? tap + 1 : TAPS - tap);
    uint32_t checksum = 0, noise = 1;
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < SAMPLES; i++) {
            noise = noise * 1664525 + 1013904223;
            sound[i] = 9000 * sines[i * (round + 3) % (SAMPLES / 2)] + (noise >> 21);
        }
        filter(sound, smooth, SAMPLES);
        encode(smooth, coded, SAMPLES);
        for (int i = 0; i < SAMPLES; i++)
            real[i] = smooth[i], imaginary[i] = 0;
        transform(real, imaginary, SAMPLES);
        for (int i = 0; i < SAMPLES / 2; i++)
            checksum = checksum * 31 + coded[i] + (fabsf(real[i]) > 50000);
    }
    printf("%u\n", checksum);
}
