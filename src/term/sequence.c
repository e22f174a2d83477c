#include "term/decoder.h"

#include <regex.h>
#include <string.h>

#include "base/memory.h"

enum { FIELDS = 3, LAST_CODE_POINT = 0x10ffff };

/* "1:2;3" has two fields, and the first has two parts. One that is left out is 0. */
typedef struct {
    uint32_t at[FIELDS][MOST_TEXT_GLYPHS];
} Parameters;

/* The old kind of mouse report is "[M" and three bytes, each a number added to a space. */
static bool is_old_mouse(const char *body)
{
    return strncmp(body, "[M", 2) == 0;
}

bool sequence_admits(const char *body, unsigned char byte)
{
    return byte >= ' ' && (byte < BACKSPACE_KEY || is_old_mouse(body));
}

bool sequence_ends_at(const char *body, unsigned char byte)
{
    if (is_old_mouse(body))
        return strlen(body) == strlen("[Mbx");
    if (strcmp(body, "[") == 0 && strchr("M[$", byte))
        return false;
    /* rxvt ends a shifted key with "$", which by the standard is not a final byte. */
    return byte >= '@' || (byte == '$' && !body[1 + strspn(body + 1, "0123456789")]);
}

bool sequence_is_known(const char *bytes)
{
    static const char pattern[] =
        "^([[O][A-DFHIOP-SZ]|OM|\\[\\[[A-E]"        /* plain keys, and the focus */
        "|\\[[0-9][0-9:;]*[A-DFHP-S~$^@]"           /* keys with numbers, and the cursor's place */
        "|\\[(0;|9|[0-9]{2})[0-9:;]*u"              /* kitty's keys */
        "|\\[<[0-9]+;[0-9]+;[0-9]+[Mm]|\\[M..[!-Z]" /* the mouse */
        "|\\[0n|\\[[?>][0-9;]+([cu]|\\$y)"          /* answers */
        "|[]P_][^\033]*(\a|\033\\\\))";             /* strings */
    regex_t known;
    if (regcomp(&known, pattern, REG_EXTENDED | REG_NOSUB) != 0)
        return false;
    bool matches = regexec(&known, bytes, 0, NULL, 0) == 0;
    regfree(&known);
    return matches;
}

/* False if a number is too large to be anything that a terminal means. */
static bool read_parameters(const char *text, Parameters *parameters)
{
    for (int field = 0, part = 0; *text && field < FIELDS; text++) {
        if (*text == ';') {
            field++;
            part = 0;
        } else if (*text == ':') {
            part++;
        } else if (*text >= '0' && *text <= '9' && part < MOST_TEXT_GLYPHS) {
            uint32_t *number = &parameters->at[field][part];
            *number = *number * 10 + (uint32_t)(*text - '0');
            if (*number > LAST_CODE_POINT)
                return false;
        }
    }
    return true;
}

/* The column and the row count from 1. */
static Event mouse_event(int button, int column, int row)
{
    enum { LEFT = 0, MODIFIERS = 4 | 8 | 16, MOTION = 32, WHEEL_UP = 64, WHEEL_DOWN = 65 };
    Event event = {.x = column - 1, .y = row - 1};
    button &= ~MODIFIERS;
    if (button & MOTION) {
        event.kind = EVENT_POINTER;
    } else if (button == WHEEL_UP || button == WHEEL_DOWN) {
        event.kind = EVENT_WHEEL;
        event.key = button == WHEEL_UP ? ARROW_UP : ARROW_DOWN;
    } else if (button == LEFT) {
        event.kind = EVENT_CLICK;
    }
    return event;
}

static uint32_t key_code(const char *body, char final, uint32_t number)
{
    static const uint32_t numbered[] = {0,       LINE_START, 0,          DELETE_KEY, LINE_END,
                                        PAGE_UP, PAGE_DOWN,  LINE_START, LINE_END};
    static const char letters[] = "DCABHFZ";
    static const uint32_t lettered[] = {ARROW_LEFT, ARROW_RIGHT, ARROW_UP, ARROW_DOWN,
                                        LINE_START, LINE_END,    BACK_TAB};
    if (final == 'u')
        return number;
    if (strchr("~$^@", final))
        return number < COUNT_OF(numbered) ? numbered[number] : 0;
    if (final == 'M' && *body == 'O')
        return KEY_RETURN;
    const char *found = strchr(letters, final);
    return found ? lettered[found - letters] : 0;
}

static void take_key(uint32_t code, const Parameters *parameters, Reported *reported,
                     EventQueue *queue)
{
    KeyReport report = {.code = code,
                        .shifted = parameters->at[0][1],
                        .base = parameters->at[0][2],
                        .modifiers = parameters->at[1][0],
                        .type = parameters->at[1][1]};
    memcpy(report.text, parameters->at[2], sizeof report.text);
    int added = queue->count;
    keyboard_report(&reported->keyboard, &report, queue);
    for (; added < queue->count; added++)
        queue->events[added].pasted =
            reported->pasting && queue->events[added].motion != KEY_RELEASED;
}

/* Sequences whose parameters start with "<", ">" or "?". None of them is a key. */
static void take_private(const char *body, char final, const Parameters *parameters,
                         Reported *reported, EventQueue *queue)
{
    enum { EVENT_TYPES = 2, ALL_KEYS = 8, SYNCHRONISED_MODE = 2026, MODE_OFF = 2 };
    uint32_t first = parameters->at[0][0];
    uint32_t second = parameters->at[1][0];
    if (body[1] == '<' && final == 'M') {
        queue_add(queue, mouse_event((int)first, (int)second, (int)parameters->at[2][0]));
    } else if (body[1] == '?' && final == 'u') {
        reported->has_keyboard_protocol = true;
        reported->keyboard.reports_releases = (first & EVENT_TYPES) && (first & ALL_KEYS);
    } else if (body[1] == '?' && final == 'y' && first == SYNCHRONISED_MODE) {
        reported->synchronises = second > 0 && second <= MODE_OFF;
    } else if (body[1] == '>' && final == 'c') {
        reported->is_mosh = strcmp(body, "[>1;10;0") == 0;
    }
    /* Ghostty gives the same make as mosh. */
    reported->is_mosh &= !reported->has_keyboard_protocol;
}

static void take_paste_mark(bool begins, Reported *reported, EventQueue *queue)
{
    /* A stall has split this paste, and the keys before its end were taken for typed ones. */
    if (!begins && !reported->pasting)
        queue_add(queue, (Event){.kind = EVENT_AWAY});
    reported->pasting = begins;
}

void sequence_interpret(const char *body, char final, Reported *reported, EventQueue *queue)
{
    enum { PASTE_BEGINS = 200, PASTE_ENDS = 201, WINDOW_SIZE = 8 };
    Parameters parameters = {0};
    bool is_linux_function_key = body[1] == '[';
    if (is_linux_function_key || !read_parameters(body, &parameters))
        return;
    uint32_t first = parameters.at[0][0];
    if (is_old_mouse(body)) {
        const unsigned char *report = (const unsigned char *)body + 2;
        queue_add(queue,
                  mouse_event(report[0] - ' ', report[1] - ' ', (unsigned char) final - ' '));
    } else if (body[1] >= '<') {
        take_private(body, final, &parameters, reported, queue);
    } else if (final == 'n' && strcmp(body, "[0") == 0) {
        reported->replies++;
    } else if (final == 'R' && *body == '[' && first == 2) { /* with 1, it could be F3 */
        reported->cursor_column = (int)parameters.at[1][0];
    } else if (final == 't' && first == WINDOW_SIZE) {
        reported->window.serial = parameters.at[0][1];
        reported->window.height = (int)parameters.at[1][0];
        reported->window.width = (int)parameters.at[2][0];
    } else if (final == 'O' && strcmp(body, "[") == 0) {
        keyboard_release_all(&reported->keyboard, queue);
        queue_add(queue, (Event){.kind = EVENT_FOCUS_LOST});
    } else if (final == '~' && (first == PASTE_BEGINS || first == PASTE_ENDS)) {
        take_paste_mark(first == PASTE_BEGINS, reported, queue);
    } else {
        take_key(key_code(body, final, first), &parameters, reported, queue);
    }
}
