#include "lab/warnings.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static size_t number_length(const char *text)
{
    return isdigit((unsigned char)*text) ? strspn(text, "0123456789.") : 0;
}

/* Such as the 2 of "Tier 2" or of "2x", at `at` in `message`. */
static bool is_in_level_name(const Design *design, const char *message, const char *at)
{
    size_t length = number_length(at);
    for (const Level *level = design->levels; level < design->levels + design->level_count;
         level++) {
        size_t lead = strcspn(level->name, "0123456789");
        if (lead <= (size_t)(at - message) && number_length(level->name + lead) == length &&
            strncmp(at - lead, level->name, strlen(level->name)) == 0)
            return true;
    }
    return false;
}

static bool says_the_same(const Design *design, const char *first, const char *second)
{
    const char *a = first;
    const char *b = second;
    /* What follows a colon is the evidence for the warning. */
    while (*a && *b && strncmp(a, ": ", 2) != 0) {
        bool figures = number_length(a) > 0 && number_length(b) > 0 &&
                       !(is_in_level_name(design, first, a) && is_in_level_name(design, second, b));
        if (!figures && *a != *b)
            return false;
        a += figures ? number_length(a) : 1;
        b += figures ? number_length(b) : 1;
    }
    return *a == *b;
}

bool has_new_warning(const Design *design, const Problems *old, const Problems *now)
{
    bool *matched = memory_new((size_t)old->count, sizeof(bool));
    bool is_new = false;
    for (int i = 0; i < now->count && !is_new; i++) {
        const char *message = now->items[i].message;
        int twin = 0;
        while (twin < old->count &&
               (matched[twin] || !says_the_same(design, message, old->items[twin].message)))
            twin++;
        is_new = twin == old->count;
        if (!is_new)
            matched[twin] = true;
    }
    free(matched);
    return is_new;
}
