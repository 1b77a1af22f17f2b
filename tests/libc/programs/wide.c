#include "sweep.h"
#include <errno.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <uchar.h>
#include <wchar.h>
#include <wctype.h>

#define SHOW(expression) printf("%s = %ld\n", #expression, (long)(expression))

int main(void) {
    wchar_t wide[60], character, *end;
    char bytes[60];
    SHOW(wctomb(bytes, L'é'));
    SHOW(iswalpha(L'é'));
    SHOW(setlocale(LC_ALL, "no such locale") == NULL);
    printf("%s ", setlocale(LC_ALL, NULL));
    printf("%s %s\n", setlocale(LC_ALL, "C.UTF-8"), localeconv()->decimal_point);

    SHOW(mbstowcs(NULL, "aé€😀", 0));
    SHOW(mbstowcs(wide, "aé€😀", 60));
    SHOW(wcstombs(bytes, wide, 5));
    SHOW(wcstombs(bytes, wide, 60));
    printf("%s [%12ls] [%.4ls] [%lc]\n", bytes, wide, wide, wide[3]);
    static const char *const samples[] = {"", "\x80", "\xc0\x80", "\xe0\x80\x80", "\xed\xa0\x80", "\xc3z"};
    for (size_t i = 0; i < COUNT(samples); i++)
        SHOW(mbrtowc(&character, samples[i], 4, &(mbstate_t){0}));
    mbstate_t state = {0};
    SHOW(mbrtowc(&character, "\xe2\x82", 2, &state));
    SHOW(mbsinit(&state));
    SHOW(mbrtowc(&character, "\xac", 1, &state));
    SHOW(character);
    char16_t units[2];
    SHOW(mbrtoc16(&units[0], "😀", 4, &state));
    SHOW(mbrtoc16(&units[1], "", 1, &state));
    state = (mbstate_t){0};
    SHOW(c16rtomb(bytes, units[0], &state));
    SHOW(c16rtomb(bytes, units[1], &state));
    printf("%x %x %.4s\n", units[0], units[1], bytes);

    SHOW(swprintf(wide, 60, L"é[%4ls][%-4s][%.1s][%lc][%5.1f]", L"ñu", "ñu", "ñu", L'€', 2.25));
    printf("%ls\n", wide);
    SHOW(swprintf(wide, 3, L"%d", 123));
    int number, used;
    SHOW(swscanf(L"é 12 αβγz ñu", L"é%d %l[α-ω]z %s%n", &number, wide, bytes, &used));
    printf("%d %ls %s %d\n", number, wide, bytes, used);
    SHOW(sscanf("ñandú", "%2ls", wide));
    printf("%ls\n", wide);
    SHOW(wcstol(L"  -0x1fé", &end, 0));
    SHOW(*end);
    SHOW(wcstod(L"2.5e1", NULL));
    SHOW(wcsftime(wide, 60, L"%Y年%-m月 %A", gmtime(&(time_t){0})));
    printf("%ls\n", wide);

    wcsncat(wcscat(wcscpy(wide, L"one, "), L"two;"), L"three", 3);
    printf("%zu %ls %ls %ls %d\n", wcslen(wide), wcsrchr(wide, L'o'), wcsstr(wide, L"th"),
           wcspbrk(wide, L";,"), wcscmp(wide, L"onf") < 0 && !wcsncmp(wide, L"onf", 2));
    for (wchar_t *word = wcstok(wide, L" ,;", &end); word; word = wcstok(NULL, L" ,;", &end))
        printf("<%ls>", word);
    for (const wchar_t *next = L"aZ9 ;\néÉßÿŸłŁαΣςжЖё×€—中\u2003"; *next; next++)
        printf("\n%x %d%d%d%d%d%d %x %x", *next, !iswalpha(*next), !iswupper(*next), !iswlower(*next),
               !iswspace(*next), !iswctype(*next, wctype("punct")), !iswprint(*next),
               towlower(*next), towctrans(*next, wctrans("toupper")));

    FILE *file = tmpfile();
    fwprintf(file, L"größe %d\nñ", 7);
    rewind(file);
    printf("\n%d %ls", fwide(file, 0), fgetws(wide, 60, file));
    SHOW(ungetwc(fgetwc(file), file));
    SHOW(fwscanf(file, L"%lc", &character));
    SHOW(fgetwc(file) == WEOF);
}
