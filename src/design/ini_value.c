#include "design/document.h"

#include <ctype.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

typedef struct {
    const char *open;
    const char *close;
} Quotes;

static const Quotes kinds_of_quotes[] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};

bool ini_only_comment_follows(const char *text)
{
    for (size_t step; (step = text_leading_space(text, strnlen(text, 2))) > 0;)
        text += step;
    return !*text || *text == ';' || *text == '#';
}

static bool is_letter(char byte)
{
    return (unsigned char)byte < 0x80 && isalnum((unsigned char)byte);
}

/*
 * A closing quote has only a comment after it. So may a quote inside the value, as in
 * "Say "go"; then run" or "Press "#" now", so the first that pairs with no other is taken. If all
 * of them pair, it is the first.
 */
static const char *find_closing_quote(const char *inside, Quotes quotes)
{
    const char *first = NULL;
    bool inner_open = false;
    for (const char *at = inside; *at; at++) {
        const char *after_open = text_after(at, quotes.open);
        const char *after = text_after(at, quotes.close);
        bool is_apostrophe = after && *at != '"' && is_letter(at[-1]) && is_letter(*after);
        if (after && ini_only_comment_follows(after)) {
            bool quotes_comment_sign =
                after_open && at[-1] == ' ' && (*after == ';' || *after == '#');
            if (!inner_open && !quotes_comment_sign)
                return at;
            first = first ? first : at;
        }
        if ((after_open || after) && !is_apostrophe)
            inner_open = !inner_open;
    }
    return first;
}

/* As in "Go" and "stop", where the first and last quotes are not a pair. */
static bool is_two_quotations(const char *inside, const char *end, Quotes quotes)
{
    const char *closes = strstr(inside, quotes.close);
    const char *opens = strstr(closes + strlen(quotes.close), quotes.open);
    return opens && opens < end && closes > inside && closes[-1] != ' ' &&
           !is_letter(closes[strlen(quotes.close)]) && opens[-1] == ' ' &&
           opens[strlen(quotes.open)] != ' ';
}

IniValue ini_scan_value(const char *text)
{
    for (int i = 0; i < COUNT_OF(kinds_of_quotes); i++) {
        Quotes quotes = kinds_of_quotes[i];
        const char *inside = text_after(text, quotes.open);
        const char *close = inside ? find_closing_quote(inside, quotes) : NULL;
        if (!close)
            continue;
        size_t length = (size_t)(close - text) + strlen(quotes.close);
        return (IniValue){is_two_quotations(inside, close, quotes)
                              ? memory_substring(text, length)
                              : memory_substring(inside, (size_t)(close - inside)),
                          (int)length};
    }
    size_t length = strcspn(text, ";#");
    length -= text_trailing_space(text, length);
    return (IniValue){text_trimmed(text, length), (int)length};
}
