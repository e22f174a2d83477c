#include "term/input.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

static const double escape_seconds = 0.05;

/*
 * For this long after a lone Esc, a "[" or an "O" is still taken for the rest of a sequence.
 * Later it is a key, unless more follows at once, as when a stall has split the sequence.
 */
static const double straggler_seconds = 2;

static const Event nothing = {.kind = EVENT_NONE};

static Event key_event(const Decoder *decoder, uint32_t key)
{
    return (Event){.kind = EVENT_KEY, .key = key, .pasted = decoder->pasting};
}

static Event mouse_event(int button, int x, int y)
{
    enum { BUTTONS = 3, MOTION = 32, WHEEL = 64 };
    Event event = {.x = x - 1, .y = y - 1};
    if (button & WHEEL) {
        event.kind = EVENT_WHEEL;
        event.key = button & 1 ? ARROW_DOWN : ARROW_UP;
    } else if (button & MOTION) {
        event.kind = EVENT_POINTER;
    } else if ((button & BUTTONS) == 0) {
        event.kind = EVENT_CLICK;
    }
    return event;
}

static int next_parameter(const char **text)
{
    char *end;
    long value = strtol(*text, &end, 10);
    *text = end + (*end == ';');
    return value >= 0 && value < 10000 ? (int)value : 0;
}

static Event numbered_key(Decoder *decoder, int number)
{
    enum { PASTE_BEGINS = 200, PASTE_ENDS = 201 };
    static const uint32_t keys[] = {0,       LINE_START, 0,          DELETE_KEY, LINE_END,
                                    PAGE_UP, PAGE_DOWN,  LINE_START, LINE_END};
    /* A stall has split this paste, and the keys before its end were taken for typed ones. */
    if (number == PASTE_ENDS && !decoder->pasting)
        return (Event){.kind = EVENT_AWAY};
    if (number == PASTE_BEGINS || number == PASTE_ENDS)
        decoder->pasting = number == PASTE_BEGINS;
    return number <= 8 && keys[number] ? key_event(decoder, keys[number]) : nothing;
}

static Event finish_sequence(Decoder *decoder, char final)
{
    static const char finals[] = "DCABHFZ";
    static const uint32_t keys[] = {ARROW_LEFT, ARROW_RIGHT, ARROW_UP, ARROW_DOWN,
                                    LINE_START, LINE_END,    BACK_TAB};
    const char *parameters = decoder->held + 1;
    decoder->state = AT_REST;
    if (*parameters == '[') /* a function key on the Linux console */
        return nothing;
    if (*parameters == '<') {
        parameters++;
        int button = next_parameter(&parameters);
        int x = next_parameter(&parameters);
        return final == 'M' ? mouse_event(button, x, next_parameter(&parameters)) : nothing;
    }
    if (final == 'n')
        return (Event){.kind = EVENT_REPLY};
    if (final == '~')
        return numbered_key(decoder, next_parameter(&parameters));
    if (final == 'M' && *decoder->held == 'O')
        return key_event(decoder, KEY_RETURN);
    const char *found = strchr(finals, final);
    return found ? key_event(decoder, keys[found - finals]) : nothing;
}

static void hold(Decoder *decoder, unsigned char byte)
{
    if (decoder->held_count + 1 < (int)sizeof decoder->held)
        decoder->held[decoder->held_count++] = (char)byte;
    decoder->held[decoder->held_count] = '\0';
}

static Event continue_sequence(Decoder *decoder, unsigned char byte)
{
    bool bare = strcmp(decoder->held, "[") == 0;
    if (bare && byte == 'M') {
        decoder->state = IN_OLD_MOUSE;
        decoder->held_count = 0;
        return nothing;
    }
    if (byte >= '@' && !(bare && byte == '['))
        return finish_sequence(decoder, (char)byte);
    hold(decoder, byte);
    return nothing;
}

static Event continue_old_mouse(Decoder *decoder, unsigned char byte)
{
    hold(decoder, byte);
    if (decoder->held_count < 3)
        return nothing;
    decoder->state = AT_REST;
    const unsigned char *report = (const unsigned char *)decoder->held;
    return mouse_event(report[0] - ' ', report[1] - ' ', report[2] - ' ');
}

static Event take_plain(Decoder *decoder, unsigned char byte)
{
    if (decoder->state != IN_UTF8 || byte >= 0xc0 || decoder->held_count == 4)
        decoder->held_count = 0;
    decoder->state = AT_REST;
    if (byte < 0x80)
        return key_event(decoder, byte == '\n' ? KEY_RETURN : byte == '\b' ? BACKSPACE_KEY : byte);
    hold(decoder, byte);
    const char *text = decoder->held;
    uint32_t glyph = text_next(&text);
    if (glyph != TEXT_INVALID)
        return key_event(decoder, glyph);
    decoder->state = IN_UTF8;
    return nothing;
}

Event decoder_feed(Decoder *decoder, unsigned char byte, double now)
{
    /* Neither a paste whose end was lost nor an old Esc may leave the keyboard dead. */
    bool after_silence = now - decoder->since > straggler_seconds;
    if (after_silence)
        decoder->pasting = false;
    if (decoder->state == MAYBE_SEQUENCE)
        decoder->state = IN_SEQUENCE;
    decoder->since = now;

    if (byte == KEY_ESCAPE) {
        bool another = decoder->state == IN_ESCAPE;
        decoder->state = IN_ESCAPE;
        return another ? key_event(decoder, KEY_ESCAPE) : nothing;
    }
    if (byte < ' ')
        return take_plain(decoder, byte);
    if (decoder->state == IN_SEQUENCE)
        return continue_sequence(decoder, byte);
    if (decoder->state == IN_OLD_MOUSE)
        return continue_old_mouse(decoder, byte);
    if ((decoder->state == IN_ESCAPE || decoder->state == AFTER_ESCAPE) &&
        (byte == '[' || byte == 'O')) {
        decoder->state = after_silence ? MAYBE_SEQUENCE : IN_SEQUENCE;
        decoder->held_count = 0;
        hold(decoder, byte);
        return nothing;
    }
    if (decoder->state == IN_ESCAPE) { /* Alt and a key, or Esc and a key in one packet */
        decoder->state = AT_REST;
        return key_event(decoder, KEY_ESCAPE);
    }
    return take_plain(decoder, byte);
}

double decoder_deadline(const Decoder *decoder)
{
    bool in_doubt = decoder->state == IN_ESCAPE || decoder->state == MAYBE_SEQUENCE;
    return in_doubt ? decoder->since + escape_seconds : INFINITY;
}

Event decoder_expire(Decoder *decoder, double now)
{
    if (now < decoder_deadline(decoder))
        return nothing;
    if (decoder->state == MAYBE_SEQUENCE)
        return take_plain(decoder, (unsigned char)*decoder->held);
    decoder->state = AFTER_ESCAPE;
    return key_event(decoder, KEY_ESCAPE);
}
