#include "modes/targeting/world.h"

#include <string.h>

#include "base/option_row.h"
#include "base/text.h"

/* Nobody who writes "London" means the one in Canada, which is this many times smaller and more. */
static const double overshadowing_size = 10;

typedef struct {
    char text[OPTION_TEXT_SIZE];
} PlainNames;

/* Without accents, spaces or punctuation, so that "sao paulo" finds São Paulo. */
static void add_plain(PlainNames *plain, const char *text)
{
    size_t length = strlen(plain->text);
    while (*text && length + 5 < sizeof plain->text) {
        uint32_t glyph = text_unaccented(text_next(&text));
        bool is_accent = glyph >= 0x300 && glyph < 0x370;
        if (!is_accent && glyph != U'’' && (glyph >= 0x80 || !strchr(" ,.-'", (int)glyph)))
            length += text_encode(text_printable(glyph), plain->text + length);
    }
    plain->text[length] = '\0';
}

static PlainNames plain_names(const char *name, const char *others)
{
    PlainNames plain = {""};
    add_plain(&plain, name);
    add_plain(&plain, "|");
    add_plain(&plain, others);
    return plain;
}

static bool is_in_country(const City *city, const char *wanted)
{
    PlainNames names = plain_names(city->country, city->other_country_names);
    char *rest;
    for (char *name = strtok_r(names.text, "|", &rest); name; name = strtok_r(NULL, "|", &rest))
        if (text_same(wanted, name))
            return true;
    return false;
}

static bool goes_by(const City *city, const char *wanted)
{
    PlainNames names = plain_names(city->name, city->other_names);
    char *rest;
    for (char *name = strtok_r(names.text, "|", &rest); name; name = strtok_r(NULL, "|", &rest)) {
        const char *country = text_after(wanted, name);
        if (country && (!*country || is_in_country(city, country)))
            return true;
    }
    return false;
}

const City *city_named(const char *text, const City **namesake)
{
    PlainNames wanted = {""};
    add_plain(&wanted, text);
    const City *found = NULL;
    const City *other = NULL;
    for (const City *city = world_cities; city < world_cities + world_city_count; city++) {
        if (!goes_by(city, wanted.text))
            continue;
        if (!found || (text_same(text, city->name) && !text_same(text, found->name))) {
            other = found;
            found = city;
        } else if (!other) {
            other = city;
        }
    }
    *namesake = other && other->people * overshadowing_size > found->people ? other : NULL;
    return found;
}
