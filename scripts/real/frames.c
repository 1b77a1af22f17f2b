/* Loaded into Doom with LD_PRELOAD, this records what would have been on the screen: a checksum
 * of each frame in frames.txt, and the pixels of one in frame.rgb. */
#define _GNU_SOURCE
#include <SDL.h>
#include <dlfcn.h>
#include <stdio.h>

enum { WIDTH = 320, HEIGHT = 200, PICTURED = 700 };

static void save(const Uint8 *rows, int pitch, Uint32 format) {
    static Uint8 rgb[HEIGHT][WIDTH][3];
    SDL_ConvertPixels(WIDTH, HEIGHT, format, rows, pitch, SDL_PIXELFORMAT_RGB24, rgb, sizeof *rgb);
    FILE *file = fopen("frame.rgb", "wb");
    fwrite(rgb, sizeof rgb, 1, file);
    fclose(file);
}

int SDL_UpdateTexture(SDL_Texture *texture, const SDL_Rect *area, const void *pixels, int pitch) {
    static FILE *checksums;
    static int count;
    Uint32 format, checksum = 0;
    SDL_QueryTexture(texture, &format, NULL, NULL, NULL);
    if (++count == PICTURED)
        save(pixels, pitch, format);
    for (int i = 0; i < HEIGHT * pitch; i++)
        checksum = checksum * 16777619 + ((const Uint8 *)pixels)[i];
    if (!checksums)
        checksums = fopen("frames.txt", "w");
    fprintf(checksums, "%08x\n", checksum);
    __typeof__(SDL_UpdateTexture) *real = dlsym(RTLD_NEXT, "SDL_UpdateTexture");
    return real(texture, area, pixels, pitch);
}
