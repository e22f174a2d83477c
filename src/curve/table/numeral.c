#include "curve/table/numeral.h"

#include <ctype.h>
#include <string.h>

#include "base/memory.h"
#include "base/nearest.h"
#include "base/number.h"
#include "base/text.h"

enum { LONGEST_NUMERAL = 96 };

static const char digits[] = "0123456789";

/* The bytes of the mark between thousands at `text`, if a digit follows it. */
static size_t group_mark_length(const char *text, DecimalMark decimal)
{
    const char *const marks[] = {
        decimal == DECIMAL_POINT ? "," : ".",
        " ",
        "'",
        "_",
        "’",
        "\u00a0",
        "\u202f",
        "\u2009",
        "\xa0", /* the no-break space of every Windows code page */
    };
    for (int i = 0; *text && i < COUNT_OF(marks); i++) {
        size_t length = strlen(marks[i]);
        if (strncmp(text, marks[i], length) == 0 && isdigit((unsigned char)text[length]))
            return length;
    }
    return 0;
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

/* Takes in a sign and a bare decimal mark, but not those of "Lv.1" or "Lv-1". */
static const char *start_of_number(const char *text, const char *first_digit)
{
    const char *start = first_digit;
    const size_t minus = strlen("−");
    if (start > text && (start[-1] == '.' || start[-1] == ','))
        start--;
    if (start > text && (start[-1] == '-' || start[-1] == '+'))
        start--;
    else if ((size_t)(start - text) >= minus && strncmp(start - minus, "−", minus) == 0)
        start -= minus;
    return start > text && isalpha((unsigned char)start[-1]) ? first_digit : start;
}

static bool is_currency(const char *text, size_t length)
{
    static const char *const signs[] = {"$", "€", "£", "¥", "'"}; /* ' marks text in a sheet */
    length -= text_trailing_space(text, length);
    for (int i = 0; i < COUNT_OF(signs); i++)
        if (length == strlen(signs[i]) && strncmp(text, signs[i], length) == 0)
            return true;
    return false;
}

/* Dashes and brackets are ways to write a negative amount, so they are no part of a unit. */
static bool is_unit(const char *text, const char *start, const char *end)
{
    const char *word = end + text_leading_space(end, strlen(end));
    unsigned char first = (unsigned char)*word;
    const char *dash = strstr(text, "\xe2\x80");
    const char *minus = strstr(text, "−");
    return (!first || isalpha(first) || first == '%' || first == '$' || first >= 0x80) &&
           !strpbrk(end, ",;|\t") && text + strcspn(text, ",;|\t(") >= start &&
           (start == text || *text != '-') && !(dash && dash < start) && !(minus && minus < start);
}

Numeral numeral_read(const char *text)
{
    Numeral numeral = {.value = {NAN, NAN}};
    const char *first_digit = strpbrk(text, digits);
    size_t length = strlen(text);
    if (!first_digit || length >= LONGEST_NUMERAL)
        return numeral;
    const char *start = start_of_number(text, first_digit);
    const char *end = text + length;
    while (!isdigit((unsigned char)end[-1]))
        end--;
    end += *end == '.';
    if (start > text || *end) {
        if (!is_unit(text, start, end))
            return numeral;
        static const char *const ordinals[] = {"st", "nd", "rd", NULL};
        TEXT_SET(numeral.unit, "%.*s…%s", (int)(start - text), text,
                 name_index(end, ordinals) < 0 ? end : "th");
        numeral.is_label = start > text && !is_currency(text, (size_t)(start - text));
    }
    char number[LONGEST_NUMERAL] = "";
    memcpy(number, start, (size_t)(end - start));
    numeral.value[DECIMAL_POINT] = value_of(number, DECIMAL_POINT);
    numeral.value[DECIMAL_COMMA] =
        strpbrk(number, ".,") ? value_of(number, DECIMAL_COMMA) : numeral.value[DECIMAL_POINT];
    return numeral;
}

double numeral_rough_value(const char *text)
{
    Numeral numeral = numeral_read(text);
    return numeral.value[isnan(numeral.value[DECIMAL_POINT]) ? DECIMAL_COMMA : DECIMAL_POINT];
}

bool is_number(const char *text)
{
    Numeral numeral = numeral_read(text);
    return numeral_is_valid(&numeral) && !numeral.is_label;
}
