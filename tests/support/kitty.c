#include "support/kitty.h"

#include <ctype.h>
#include <string.h>

#include "support/must.h"

enum { ALL_FLAGS = 31, UNMODIFIED = 1, SHIFTED = 2, WITH_CONTROL = 5 };

void kitty_obey(KittyStack *stack, const char *sequence, char report[KITTY_REPORT_SIZE])
{
    *report = '\0';
    if (sequence[strlen(sequence) - 1] != 'u')
        return;
    if (*sequence == '?') {
        snprintf(report, KITTY_REPORT_SIZE, "\033[?%du", stack->flags[stack->depth]);
    } else if (*sequence == '>') {
        MUST(stack->depth < KITTY_STACK_DEPTH);
        stack->flags[++stack->depth] = (int)strtol(sequence + 1, NULL, 10);
    } else if (*sequence == '<' && stack->depth > 0) {
        stack->depth--;
    }
}

static int unshifted(int character)
{
    static const char upper[] = "~!@#$%^&*()_+{}|:\"<>?";
    static const char lower[] = "`1234567890-=[]\\;',./";
    const char *found = strchr(upper, character);
    return found ? lower[found - upper] : tolower(character);
}

static void encode_character(int character, int type, char *report)
{
    bool has_own_key = strchr("\t\r\033\177", character) != NULL;
    char text[16] = "";
    if (type != 3)
        snprintf(text, sizeof text, ";%d", character);
    if (has_own_key)
        snprintf(report, KITTY_REPORT_SIZE, "\033[%d;%d:%du", character, UNMODIFIED, type);
    else if (character < ' ')
        snprintf(report, KITTY_REPORT_SIZE, "\033[%d;%d:%du", character + 'a' - 1, WITH_CONTROL,
                 type);
    else if (unshifted(character) != character)
        snprintf(report, KITTY_REPORT_SIZE, "\033[%d:%d;%d:%d%su", unshifted(character), character,
                 SHIFTED, type, text);
    else
        snprintf(report, KITTY_REPORT_SIZE, "\033[%d;%d:%d%su", character, UNMODIFIED, type, text);
}

void kitty_encode(const KittyStack *stack, const char *key, KeyAction action,
                  char report[KITTY_REPORT_SIZE])
{
    int flags = stack->flags[stack->depth];
    int type = 1 + (int)action;
    size_t length = strlen(key);
    MUST(flags == 0 || flags == ALL_FLAGS);
    if (flags == 0) {
        snprintf(report, KITTY_REPORT_SIZE, "%s", action == KEY_GOES_UP ? "" : key);
    } else if (length == 1) {
        encode_character(*key, type, report);
    } else if (strcmp(key, "\033[Z") == 0) {
        snprintf(report, KITTY_REPORT_SIZE, "\033[9;%d:%du", SHIFTED, type);
    } else {
        MUST(*key == '\033' && length <= 4);
        snprintf(report, KITTY_REPORT_SIZE, "\033[%c;%d:%d%c", length == 4 ? key[2] : '1',
                 UNMODIFIED, type, key[length - 1]);
    }
}
