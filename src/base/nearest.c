#include "base/nearest.h"

#include <string.h>

#include "base/maths.h"
#include "base/text.h"

enum { LONGEST_COMPARED = 40 };

static int fold(const char *text, uint32_t glyphs[LONGEST_COMPARED])
{
    int count = 0;
    while (*text && count < LONGEST_COMPARED) {
        uint32_t glyph = text_unaccented(text_next(&text));
        glyphs[count++] = glyph >= 'A' && glyph <= 'Z' ? glyph + ('a' - 'A') : glyph;
    }
    return count;
}

/* Edits from one text to the other; swapping two neighbours counts as one. */
static int edit_distance(const char *typed, const char *name)
{
    uint32_t a[LONGEST_COMPARED];
    uint32_t b[LONGEST_COMPARED];
    int rows = fold(typed, a);
    int columns = fold(name, b);
    int cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
    int last = 0;
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            last = i + j;
            if (i > 0 && j > 0)
                last = min_int(min_int(cost[i - 1][j], cost[i][j - 1]) + 1,
                               cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                last = min_int(last, cost[i - 2][j - 2] + 1);
            cost[i][j] = last;
        }
    }
    return last;
}

void nearest_offer(Nearest *nearest, const char *name)
{
    int distance = edit_distance(nearest->typed, name);
    /* "perfect" for "perfect_ms" is a near miss, however many letters it lacks. */
    if (strlen(nearest->typed) >= 3 && text_after(name, nearest->typed))
        distance = min_int(distance, 1);
    if (!nearest->best || distance < nearest->distance) {
        nearest->best = name;
        nearest->distance = distance;
    }
}

void nearest_offer_all(Nearest *nearest, const char *const *names)
{
    for (; *names; names++)
        nearest_offer(nearest, *names);
}

Advice nearest_suggestion(const Nearest *nearest)
{
    Advice advice = {""};
    if (nearest->best && nearest->distance <= (text_width(nearest->best) + 1) / 2)
        TEXT_SET(advice.text, "did you mean \"%s\"? ", nearest->best);
    return advice;
}

Advice nearest_advice(const char *typed, const char *const *names)
{
    Nearest nearest = {.typed = typed};
    nearest_offer_all(&nearest, names);
    Advice advice = nearest_suggestion(&nearest);
    TEXT_ADD(advice.text, "use %s", names_as_choices(names).text);
    return advice;
}

Advice names_as_choices(const char *const *names)
{
    Advice list = {""};
    for (int i = 0; names[i]; i++) {
        const char *separator = names[i + 1] ? ", " : " or ";
        TEXT_ADD(list.text, "%s%s", i > 0 ? separator : "", names[i]);
    }
    return list;
}

int names_count(const char *const *names)
{
    int count = 0;
    while (names[count])
        count++;
    return count;
}

int name_index(const char *name, const char *const *names)
{
    for (int i = 0; names[i]; i++)
        if (text_same(name, names[i]))
            return i;
    return -1;
}
