#include "term/decoder.h"

#include <string.h>
#include <utf8proc.h>

#include "base/memory.h"

enum { SHIFT = 1, ALT = 2, CONTROL = 4, SUPER = 8, HYPER = 16, META = 32, CAPS_LOCK = 64 };
enum { TYPE_REPEAT = 2, TYPE_RELEASE = 3 };

/* Keys that type nothing, such as Shift and F13, have codes in this private area of Unicode. */
enum { FIRST_FUNCTION_CODE = 57344, FIRST_KEYPAD_CODE = 57399, LAST_FUNCTION_CODE = 63743 };

/* In order of code. A key has two codes, with Num Lock and without, and one place. */
static const struct {
    uint32_t key;
    uint32_t place;
} keypad[] = {{'0', '0'},        {'1', '1'},        {'2', '2'},        {'3', '3'},
              {'4', '4'},        {'5', '5'},        {'6', '6'},        {'7', '7'},
              {'8', '8'},        {'9', '9'},        {'.', '.'},        {'/', '/'},
              {'*', '*'},        {'-', '-'},        {'+', '+'},        {KEY_RETURN, KEY_RETURN},
              {'=', '='},        {',', '.'},        {ARROW_LEFT, '4'}, {ARROW_RIGHT, '6'},
              {ARROW_UP, '8'},   {ARROW_DOWN, '2'}, {PAGE_UP, '9'},    {PAGE_DOWN, '3'},
              {LINE_START, '7'}, {LINE_END, '1'},   {0, '0'},          {DELETE_KEY, '.'},
              {0, '5'}};

static bool is_on_keypad(uint32_t code)
{
    return code >= FIRST_KEYPAD_CODE && code < FIRST_KEYPAD_CODE + COUNT_OF(keypad);
}

/* 0 for a key that ramplab has no use for. */
static uint32_t unshifted_key(uint32_t code)
{
    if (is_on_keypad(code))
        return keypad[code - FIRST_KEYPAD_CODE].key;
    return code >= FIRST_FUNCTION_CODE && code <= LAST_FUNCTION_CODE ? 0 : code;
}

static uint32_t place_of(const KeyReport *report)
{
    if (is_on_keypad(report->code))
        return FIRST_FUNCTION_CODE + keypad[report->code - FIRST_KEYPAD_CODE].place;
    return report->base ? report->base : report->code;
}

/* The base is left out where it is the code itself. */
static uint32_t base_key_of(const KeyReport *report)
{
    uint32_t key =
        unshifted_key(report->base && !is_on_keypad(report->code) ? report->base : report->code);
    return key < 128 || key >= ARROW_LEFT ? key : 0;
}

/* What a terminal without the protocol sends. A Cyrillic layout's Ctrl-C is found by its place. */
static uint32_t control_key(uint32_t key, uint32_t base)
{
    uint32_t letter = key < 128 ? key : base;
    bool has_code = (letter >= 'a' && letter <= 'z') || letter == '[';
    return has_code ? key_of_byte((unsigned char)(letter & 0x1f)) : 0;
}

static uint32_t typed_key(const KeyReport *report)
{
    uint32_t held = report->modifiers > 0 ? report->modifiers - 1 : 0;
    uint32_t key = unshifted_key(report->code);
    if (key == 0 || key >= ARROW_LEFT)
        return key;
    bool is_character = key >= ' ' && key != BACKSPACE_KEY;
    if (is_character && report->text[0] >= ' ')
        return report->text[0];
    /* These are the desktop's shortcuts, such as Alt-Tab. */
    if (held & (ALT | SUPER | HYPER | META))
        return 0;
    if (!is_character)
        return key == KEY_TAB && (held & SHIFT) ? BACK_TAB : key;
    if (held & CONTROL)
        return control_key(key, report->base);
    if ((held & SHIFT) && report->shifted)
        return report->shifted;
    return held & (SHIFT | CAPS_LOCK) ? (uint32_t)utf8proc_toupper((utf8proc_int32_t)key) : key;
}

static void add_as(EventQueue *queue, Event event, KeyMotion motion)
{
    event.motion = motion;
    queue_add(queue, event);
}

static void release(Keyboard *keyboard, int index, EventQueue *queue)
{
    KeyDown *down = &keyboard->down[index];
    add_as(queue, down->press, KEY_RELEASED);
    memmove(down, down + 1, (size_t)(--keyboard->down_count - index) * sizeof *down);
}

static void press(Keyboard *keyboard, const KeyReport *report, EventQueue *queue)
{
    Event event = {EVENT_KEY, typed_key(report), .base_key = base_key_of(report)};
    if (event.key == 0)
        return;
    if (keyboard->down_count == MOST_KEYS_DOWN)
        release(keyboard, 0, queue);
    if (keyboard->reports_releases)
        keyboard->down[keyboard->down_count++] = (KeyDown){place_of(report), event};
    add_as(queue, event, keyboard->reports_releases ? KEY_PRESSED : KEY_TYPED);
}

void keyboard_report(Keyboard *keyboard, const KeyReport *report, EventQueue *queue)
{
    /* An input method's text comes from no one key, and has no release. */
    if (report->code == 0 || report->text[1]) {
        for (int i = 0; report->type != TYPE_RELEASE && i < MOST_TEXT_GLYPHS; i++)
            if (report->text[i] >= ' ')
                queue_add(queue, (Event){.kind = EVENT_KEY, .key = report->text[i]});
        return;
    }
    int index = 0;
    while (index < keyboard->down_count && keyboard->down[index].place != place_of(report))
        index++;
    if (index < keyboard->down_count && report->type == TYPE_REPEAT) {
        add_as(queue, keyboard->down[index].press, KEY_REPEATED);
        return;
    }
    /* A second press means that the first one's release was lost. */
    if (index < keyboard->down_count)
        release(keyboard, index, queue);
    if (report->type != TYPE_RELEASE)
        press(keyboard, report, queue);
}

void keyboard_release_all(Keyboard *keyboard, EventQueue *queue)
{
    while (keyboard->down_count > 0)
        release(keyboard, 0, queue);
}
