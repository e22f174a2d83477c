#include "base/number.h"

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

static size_t count_digits(const char *text)
{
    return strspn(text, "0123456789");
}

NumberStatus number_parse(const char *text, double *value)
{
    const char *after_minus = text_after(text, "−"); /* as word processors write it */
    bool negative = after_minus || *text == '-';
    const char *start = after_minus ? after_minus : text + (*text == '-' || *text == '+');
    char plain[80];
    if (strlen(start) >= sizeof plain)
        return NUMBER_INVALID;
    text_copy(plain, sizeof plain, start);

    size_t whole = count_digits(plain);
    size_t fraction = 0;
    char *end = plain + whole;
    bool comma = *end == ',';
    if (comma || *end == '.') {
        *end = '.';
        fraction = count_digits(end + 1);
        end += 1 + fraction;
    }
    if (whole + fraction == 0 || (comma && !fraction))
        return NUMBER_INVALID;
    bool ambiguous = comma && fraction == 3 && whole >= 1 && whole <= 3 && *plain != '0' && !*end;
    if (*end == 'e' || *end == 'E') {
        end += 1 + (end[1] == '-' || end[1] == '+');
        if (!count_digits(end))
            return NUMBER_INVALID;
        end += count_digits(end);
    }

    double size = strtod(plain, NULL);
    if (*end || !isfinite(size))
        return NUMBER_INVALID;
    *value = negative && size != 0 ? -size : size;
    return ambiguous ? NUMBER_AMBIGUOUS : NUMBER_OK;
}

bool parse_numbers(const char *text, double *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        size_t length = strcspn(text, ":");
        char *part = text_trimmed(text, length);
        bool ok = number_parse(part, &numbers[i]) == NUMBER_OK &&
                  (text[length] == ':') == (i + 1 < count);
        free(part);
        if (!ok)
            return false;
        text += length + (i + 1 < count);
    }
    return true;
}

Digits number_exact(double value)
{
    Digits digits;
    snprintf(digits.text, sizeof digits.text, "%.10g", value == 0 ? 0 : value);
    return digits;
}

Digits number_short(double value, int decimals)
{
    Digits digits;
    if (!(fabs(value) < 1e15)) {
        snprintf(digits.text, sizeof digits.text, "%.4g", value);
        return digits;
    }
    int length = snprintf(digits.text, sizeof digits.text, "%.*f", decimals, value);
    while (decimals > 0 && digits.text[length - 1] == '0')
        digits.text[--length] = '\0';
    if (digits.text[length - 1] == '.')
        digits.text[length - 1] = '\0';
    return strcmp(digits.text, "-0") == 0 ? (Digits){"0"} : digits;
}

Digits number_or_more(double value, int decimals, double cap)
{
    Digits more;
    snprintf(more.text, sizeof more.text, ">%.38s", number_short(cap, decimals).text);
    return isnan(value) ? more : number_short(value, decimals);
}

double number_rounded(double value, int digits)
{
    char text[40];
    snprintf(text, sizeof text, "%.*g", digits, value);
    return strtod(text, NULL);
}

double number_round_step(double value)
{
    double power = pow(10, floor(log10(value)));
    double lead = value / power * (1 - 1e-9);
    return power * (lead <= 1 ? 1 : lead <= 2 ? 2 : lead <= 5 ? 5 : 10);
}
