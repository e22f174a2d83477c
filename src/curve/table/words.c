#include "curve/table/words.h"

#include <ctype.h>
#include <string.h>
#include <utf8proc.h>

#include "base/text.h"

enum { MOST_WORDS = 8, WORD_SIZE = 32 };

/* Each list has a space on both sides of every word. */
static const char levels[] = " level levels lvl lv lev niveau nivel nível livello stufe poziom "
                             "уровень 等级 等級 级别 レベル 레벨 ";
static const char stages[] = " rank grade tier stage wave floor round day ";
static const char ids[] = " id uid code index idx key no nr num row unnamed 编号 序号 ";
static const char curves[] = " curve class type group kind category growth job race series "
                             "rarity quality difficulty skill hero character ";
static const char xp[] = " experience expérience erfahrung experiencia опыт 经验 经验值 升级经验 "
                         "所需经验 経験値 必要経験値 경험치 ";
static const char rewards[] = " reward bonus multiplier rate gain drop given ";
static const char times[] = " time seconds hours days duration ";
static const char totals[] = " total totals sum subtotal cumulative cum accumulated average avg "
                             "mean summe gesamt итого 合计 合計 总计 합계 ";
static const char types[] = " int uint integer long ulong short byte float double number decimal "
                            "numeric string str text bool boolean enum array list ";
static const char no_values[] = " max maximum maxed cap capped none null nil inf infinity "
                                "tbd end x ";

typedef struct {
    char word[MOST_WORDS][WORD_SIZE];
    int count;
} Words;

static bool is_letter(char byte)
{
    return isalpha((unsigned char)byte) || (unsigned char)byte >= 0x80;
}

/* Splits "NeedExp", "XPToNext" and "need_exp2" alike. */
static Words split(const char *text)
{
    Words words = {0};
    while (*text && words.count < MOST_WORDS) {
        int length = is_letter(*text);
        while (
            length > 0 && is_letter(text[length]) &&
            !(isupper((unsigned char)text[length]) && (islower((unsigned char)text[length - 1]) ||
                                                       islower((unsigned char)text[length + 1]))))
            length++;
        if (length > 0)
            text_format(words.word[words.count++], WORD_SIZE, "%.*s", length, text);
        text += length > 0 ? length : 1;
    }
    return words;
}

static bool is_in(const char *list, const char *word)
{
    for (; list[1]; list = strchr(list + 1, ' ')) {
        const char *rest = text_after(list + 1, word);
        if (rest && *rest == ' ')
            return true;
    }
    return false;
}

static bool has(const Words *words, const char *list)
{
    for (int i = 0; i < words->count; i++)
        if (is_in(list, words->word[i]))
            return true;
    return false;
}

/* Programmers also run the words together, as in "needexp". */
static bool has_xp(const Words *words)
{
    for (int i = 0; i < words->count; i++)
        if (text_ends_with(words->word[i], "xp") || text_after(words->word[i], "xp"))
            return true;
    return has(words, xp) || has(words, " exppoints exptonext exprequired expneeded ");
}

static Role role_of_one_word(const char *word)
{
    if (is_in(levels, word) || is_in(" x n ", word))
        return ROLE_LEVEL;
    return text_same(word, "y") ? ROLE_MINUTES : ROLE_UNKNOWN;
}

Role heading_role(const char *heading)
{
    Words words = split(heading);
    if (words.count == 0)
        return *heading == '#' ? ROLE_ID : ROLE_UNKNOWN;
    const char *last = words.word[words.count - 1];
    if (words.count == 1 && !strpbrk(heading, "0123456789") && role_of_one_word(last))
        return role_of_one_word(last);
    if (words.count == 2 && is_in(levels, words.word[0]) && is_in(ids, last))
        return ROLE_LEVEL_LIKE;
    if (is_in(ids, last))
        return has(&words, curves) ? ROLE_CURVE : ROLE_ID;
    if (is_in(curves, last) && (words.count == 1 || is_in(" type group ", last)))
        return ROLE_CURVE;
    if (has_xp(&words))
        return has(&words, rewards) ? ROLE_UNKNOWN : ROLE_XP;
    if (has(&words, " minutes "))
        return ROLE_MINUTES;
    if (has(&words, times))
        return ROLE_TIME;
    bool level = is_in(levels, last) || is_in(stages, last);
    return level && !has(&words, " per to for ") ? ROLE_LEVEL_LIKE : ROLE_UNKNOWN;
}

bool names_a_total(const char *text)
{
    Words words = split(text);
    return has(&words, totals) || text_after(text, "total") != NULL;
}

bool names_a_type(const char *text)
{
    Words words = split(text);
    return words.count > 0 && is_in(types, words.word[0]) && !strchr(text, ' ');
}

bool means_no_value(const char *text)
{
    /* Signs such as "—" and "∞", and words of other scripts, are no slip of a digit. */
    bool latin = false;
    for (const char *rest = text; *rest;) {
        uint32_t glyph = text_next(&rest);
        if (utf8proc_category((utf8proc_int32_t)glyph) == UTF8PROC_CATEGORY_ND)
            return false;
        latin |= glyph < 0x80 && (isalpha((int)glyph) || glyph == '#');
    }
    Words words = split(text);
    return !latin || text_same(text, "n/a") || text_same(text, "na") || has(&words, no_values);
}
