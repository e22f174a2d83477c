#include "term/decoder.h"

#include <math.h>
#include <string.h>

#include "base/text.h"

enum { BELL = 7 };

/* Bytes nearer together than this were not typed one by one. */
static const double burst_seconds = 0.05;

/* For this long, a sequence that has plainly begun takes whatever comes as its tail. */
static const double straggler_seconds = 2;

static void add_key(const Decoder *decoder, uint32_t key, EventQueue *queue)
{
    queue_add(queue, (Event){EVENT_KEY, key, .pasted = decoder->reported.pasting});
}

static bool is_full(const Decoder *decoder)
{
    return decoder->held_count + 1 == (int)sizeof decoder->held;
}

static void hold(Decoder *decoder, unsigned char byte)
{
    if (!is_full(decoder))
        decoder->held[decoder->held_count++] = (char)byte;
    decoder->held[decoder->held_count] = '\0';
}

/* Esc and one more byte, which may be two keys. */
static bool is_bare(const Decoder *decoder)
{
    return (decoder->state == IN_SEQUENCE || decoder->state == IN_STRING) &&
           decoder->held_count == 1;
}

/* No more of the sequence will come. What could have been typed is given as keys. */
static void abandon(Decoder *decoder, EventQueue *queue)
{
    if (decoder->state == IN_ESCAPE || is_bare(decoder))
        add_key(decoder, KEY_ESCAPE, queue);
    if (is_bare(decoder))
        add_key(decoder, (unsigned char)*decoder->held, queue);
    decoder->state = AT_REST;
}

static void take_as_key(Decoder *decoder, unsigned char byte, EventQueue *queue)
{
    bool continues = decoder->state == IN_UTF8 && byte < 0xc0 && decoder->held_count < 4;
    abandon(decoder, queue);
    if (!continues)
        decoder->held_count = 0;
    if (byte < 0x80) {
        add_key(decoder, key_of_byte(byte), queue);
        return;
    }
    hold(decoder, byte);
    const char *text = decoder->held;
    uint32_t glyph = text_next(&text);
    if (glyph != TEXT_INVALID)
        add_key(decoder, glyph, queue);
    else
        decoder->state = IN_UTF8;
}

static bool opens_sequence(unsigned char byte)
{
    return byte && strchr("[O]P_", byte);
}

static void open_sequence(Decoder *decoder, unsigned char byte)
{
    decoder->state = byte == '[' || byte == 'O' ? IN_SEQUENCE : IN_STRING;
    decoder->held_count = 0;
    hold(decoder, byte);
}

static void continue_sequence(Decoder *decoder, unsigned char byte, EventQueue *queue)
{
    bool bare_csi = strcmp(decoder->held, "[") == 0;
    if (bare_csi && byte == 'M') {
        decoder->state = IN_OLD_MOUSE;
        decoder->held_count = 0;
    } else if (byte < '@' || (bare_csi && byte == '[')) {
        hold(decoder, byte);
    } else {
        decoder->state = AT_REST;
        if (!is_full(decoder))
            sequence_interpret(decoder->held, (char)byte, &decoder->reported, queue);
    }
}

static void continue_old_mouse(Decoder *decoder, unsigned char byte, EventQueue *queue)
{
    hold(decoder, byte);
    if (decoder->held_count < 3)
        return;
    decoder->state = AT_REST;
    const unsigned char *report = (const unsigned char *)decoder->held;
    queue_add(queue, mouse_event(report[0] - ' ', report[1] - ' ', report[2] - ' '));
}

static void continue_string(Decoder *decoder, unsigned char byte, EventQueue *queue)
{
    /* The replies that terminals send all start with one of these. */
    if (is_bare(decoder) && !strchr("0123456789>!=GLl", byte))
        take_as_key(decoder, byte, queue);
    else
        hold(decoder, byte);
}

static void take_byte(Decoder *decoder, unsigned char byte, EventQueue *queue)
{
    bool in_string = decoder->state == IN_STRING && !is_bare(decoder);
    bool follows_escape = decoder->state == IN_ESCAPE || decoder->state == AFTER_ESCAPE ||
                          decoder->state == IN_STRING_ESCAPE;
    if (byte == KEY_ESCAPE) {
        abandon(decoder, queue);
        decoder->state = in_string ? IN_STRING_ESCAPE : IN_ESCAPE;
    } else if ((in_string && byte == BELL) ||
               (decoder->state == IN_STRING_ESCAPE && byte == '\\')) {
        decoder->state = AT_REST;
    } else if (follows_escape && opens_sequence(byte)) {
        open_sequence(decoder, byte);
    } else if (decoder->state == IN_SEQUENCE && byte >= ' ' && byte < BACKSPACE_KEY) {
        continue_sequence(decoder, byte, queue);
    } else if (decoder->state == IN_OLD_MOUSE && byte >= ' ') {
        continue_old_mouse(decoder, byte, queue);
    } else if (decoder->state == IN_STRING && byte >= ' ') {
        continue_string(decoder, byte, queue);
    } else {
        take_as_key(decoder, byte, queue);
    }
}

/* Whether a byte that comes after this silence may be a key, though a sequence could go on. */
static bool is_doubtful(const Decoder *decoder, unsigned char byte, double silence)
{
    if (silence < burst_seconds || byte < ' ' || byte >= BACKSPACE_KEY)
        return false;
    if (decoder->state == AFTER_ESCAPE)
        return opens_sequence(byte);
    bool is_arrow = byte >= 'A' && byte <= 'D';
    if (decoder->state == IN_SEQUENCE && is_bare(decoder) && !is_arrow)
        return true;
    if (decoder->state == IN_SEQUENCE || decoder->state == IN_OLD_MOUSE)
        return silence > straggler_seconds;
    return decoder->state == IN_STRING;
}

static void settle_doubt(Decoder *decoder, bool is_key, EventQueue *queue)
{
    if (is_key)
        take_as_key(decoder, decoder->doubtful, queue);
    else
        take_byte(decoder, decoder->doubtful, queue);
    decoder->doubtful = 0;
}

void decoder_feed(Decoder *decoder, unsigned char byte, double now, EventQueue *queue)
{
    double silence = now - decoder->since;
    decoder->since = now;
    /* A paste whose end was lost must not leave the keyboard dead. */
    if (silence > straggler_seconds)
        decoder->reported.pasting = false;
    /* A reply may happen to follow a typed key at once. */
    bool was_only_typed = decoder->state == AFTER_ESCAPE || is_bare(decoder);
    if (decoder->doubtful)
        settle_doubt(decoder, byte < ' ' && was_only_typed, queue);
    if (is_doubtful(decoder, byte, silence))
        decoder->doubtful = byte;
    else
        take_byte(decoder, byte, queue);
}

double decoder_deadline(const Decoder *decoder)
{
    if (decoder->doubtful || decoder->state == IN_ESCAPE ||
        (decoder->state == IN_STRING && is_bare(decoder)))
        return decoder->since + burst_seconds;
    return is_bare(decoder) ? decoder->since + straggler_seconds : INFINITY;
}

void decoder_expire(Decoder *decoder, double now, EventQueue *queue)
{
    if (now < decoder_deadline(decoder))
        return;
    bool lone_escape = decoder->state == IN_ESCAPE;
    if (decoder->doubtful)
        settle_doubt(decoder, true, queue);
    else
        abandon(decoder, queue);
    if (lone_escape)
        decoder->state = AFTER_ESCAPE;
}
