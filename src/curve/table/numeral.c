#include "curve/table/table.h"

#include <ctype.h>
#include <string.h>
#include <utf8proc.h>

#include "base/nearest.h"
#include "base/number.h"
#include "base/text.h"

enum { LONGEST_NUMERAL = 96 };

static const char digits[] = "0123456789";

/* The bytes of the mark between thousands at `text`, if a digit follows it. */
static size_t group_mark_length(const char *text, DecimalMark decimal)
{
    const char *after = text;
    if (!*text)
        return 0;
    uint32_t mark = text_next(&after);
    bool is_space = utf8proc_category((utf8proc_int32_t)mark) == UTF8PROC_CATEGORY_ZS ||
                    *text == '\xa0'; /* the no-break space of every Windows code page */
    bool groups =
        is_space || mark == U'’' || strchr(decimal == DECIMAL_POINT ? ",'_" : ".'_", *text);
    return groups && isdigit((unsigned char)*after) ? (size_t)(after - text) : 0;
}

static double value_of(const char *number, DecimalMark decimal)
{
    char plain[LONGEST_NUMERAL];
    size_t sign = strcspn(number, "0123456789.,");
    size_t lead = strspn(number + sign, digits);
    size_t used = sign + lead;
    memcpy(plain, number, used);

    const char *first_mark = number + used;
    const char *rest = first_mark;
    size_t group = 3;
    for (size_t mark; (mark = group_mark_length(rest, decimal)) > 0; rest += mark + group) {
        group = strspn(rest + mark, digits);
        bool lakhs = group == 2 && *rest == ',' && lead <= 2; /* India's 12,34,567 */
        if (lead < 1 || lead > 3 || number[sign] == '0' || *rest != *first_mark ||
            (group != 3 && !lakhs))
            return NAN;
        memcpy(plain + used, rest + mark, group);
        used += group;
    }
    if (group != 3 || *rest == (decimal == DECIMAL_POINT ? ',' : '.') ||
        (rest != first_mark && strpbrk(rest, "eE")))
        return NAN;
    text_copy(plain + used, sizeof plain - used, rest);
    double value;
    return number_parse(plain, &value) == NUMBER_INVALID ? NAN : value;
}

static utf8proc_category_t category_of(const char *text)
{
    text += text_leading_space(text, strlen(text));
    return utf8proc_category((utf8proc_int32_t)text_next(&text));
}

/* Dashes and brackets are ways to write a negative amount, so no unit starts with them. */
static bool is_unit(const char *text, size_t length)
{
    utf8proc_category_t kind = category_of(text);
    return length == 0 || (strcspn(text, ",;|\t") >= length &&
                           (kind <= UTF8PROC_CATEGORY_LO || kind == UTF8PROC_CATEGORY_SC ||
                            kind == UTF8PROC_CATEGORY_SO || strchr("%'", text[strspn(text, " ")]) ||
                            text_after(text, "×")));
}

Numeral numeral_read(const char *text)
{
    static const char *const ordinals[] = {"st", "nd", "rd", NULL};
    Numeral numeral = {.value = {NAN, NAN, NAN}};
    const char *start = strpbrk(text, digits);
    const char *end = text + strlen(text);
    if (!start || end - text >= LONGEST_NUMERAL)
        return numeral;
    utf8proc_category_t kind = start > text ? category_of(text) : UTF8PROC_CATEGORY_ND;
    numeral.is_label = kind >= UTF8PROC_CATEGORY_LU && kind <= UTF8PROC_CATEGORY_LO;
    /* The number takes in a sign and a bare decimal mark, but not those of "Lv.1" or "Lv-1". */
    while (start > text && strchr("+-.,", start[-1]) && (!numeral.is_label || start[-2] == ' '))
        start--;
    const char *minus = strstr(text, "−");
    start = minus && minus < start ? minus : start;
    while (!isdigit((unsigned char)end[-1]))
        end--;
    end += *end == '.';
    if (start > text || *end) {
        if (!is_unit(text, (size_t)(start - text)) || !is_unit(end, strlen(end)))
            return numeral;
        TEXT_SET(numeral.unit, "%.*s…%s", (int)(start - text), text,
                 name_index(end, ordinals) < 0 ? end : "th");
    }
    char number[LONGEST_NUMERAL] = "";
    memcpy(number, start, (size_t)(end - start));
    double *value = numeral.value;
    value[DECIMAL_POINT] = value_of(number, DECIMAL_POINT);
    value[DECIMAL_COMMA] =
        strpbrk(number, ".,") ? value_of(number, DECIMAL_COMMA) : value[DECIMAL_POINT];
    value[DECIMAL_EITHER] = value[isnan(value[DECIMAL_POINT]) ? DECIMAL_COMMA : DECIMAL_POINT];
    return numeral;
}

bool is_number(const char *text)
{
    Numeral numeral = numeral_read(text);
    return !isnan(numeral.value[DECIMAL_EITHER]) && !numeral.is_label;
}

bool is_number_in(const char *text, const char *unit)
{
    Numeral numeral = numeral_read(text);
    return !isnan(numeral.value[DECIMAL_EITHER]) && text_same(numeral.unit, unit);
}

bool means_no_value(const char *text)
{
    /* A sign such as "—" or "∞", or a short word of another script, is no slip of a digit. */
    size_t signs = 0;
    while (text[signs] && text[signs] != '#' && !isalnum((unsigned char)text[signs]))
        signs++;
    return (!text[signs] && signs <= strlen("满级")) ||
           (!isdigit((unsigned char)*text) && word_is(text, WORD_NO_VALUE));
}
