#include "term/decoder.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/text.h"

enum { BELL = 7, LONGEST_GLYPH = 4 };

/* Bytes nearer together than this were not typed one by one. */
static const double burst_seconds = 0.05;

/* For this long, the last byte of a sequence may come alone. */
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
    bool continues =
        decoder->state == IN_UTF8 && byte < 0xc0 && decoder->held_count < LONGEST_GLYPH;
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
    if (!sequence_ends_at(decoder->held, byte)) {
        hold(decoder, byte);
        return;
    }
    decoder->state = AT_REST;
    if (!is_full(decoder))
        sequence_interpret(decoder->held, (char)byte, &decoder->reported, queue);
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
    } else if (decoder->state == IN_SEQUENCE && sequence_admits(decoder->held, byte)) {
        continue_sequence(decoder, byte, queue);
    } else if (decoder->state == IN_STRING && byte >= ' ') {
        continue_string(decoder, byte, queue);
    } else {
        take_as_key(decoder, byte, queue);
    }
}

static bool has_just_escaped(const Decoder *decoder)
{
    return decoder->state == AFTER_ESCAPE || decoder->state == IN_STRING_ESCAPE;
}

/* Whether the byte could go on with a sequence. */
static bool could_continue(const Decoder *decoder, unsigned char byte)
{
    if (has_just_escaped(decoder))
        return *decoder->late ? byte >= ' ' : opens_sequence(byte);
    if (decoder->state == IN_STRING)
        return byte >= ' ' || byte == BELL || byte == KEY_ESCAPE;
    return decoder->state == IN_SEQUENCE && byte >= ' ';
}

static bool late_bytes_complete(const Decoder *decoder)
{
    if (has_just_escaped(decoder))
        return strlen(decoder->late) > 1;
    char *whole = format_new("%s%s", decoder->held, decoder->late);
    bool known = sequence_is_known(whole);
    free(whole);
    return known;
}

/* Whether they are a piece from the middle of a sequence that was split twice. */
static bool late_bytes_go_on(const Decoder *decoder)
{
    const char *late = decoder->late;
    if (decoder->state == IN_STRING)
        return strcspn(late, "\033") > LONGEST_GLYPH;
    bool all_parameters = !late[strspn(late, "0123456789:;<>?$")];
    return decoder->state == IN_SEQUENCE && all_parameters && (late[1] || strchr(":;", *late));
}

static void take_late_bytes(Decoder *decoder, bool as_tail, EventQueue *queue)
{
    if (!as_tail)
        abandon(decoder, queue);
    for (const char *byte = decoder->late; *byte; byte++)
        take_byte(decoder, (unsigned char)*byte, queue);
    memset(decoder->late, 0, sizeof decoder->late);
}

/* A paste whose end was lost must not leave the keyboard dead, however often a key is tried. */
static void time_paste(Decoder *decoder, unsigned char byte, double now)
{
    Reported *reported = &decoder->reported;
    bool is_text = decoder->state == AT_REST && byte != KEY_ESCAPE;
    reported->pasting &= now - decoder->pasted <= straggler_seconds;
    if (!reported->pasting || (is_text && now - decoder->since < burst_seconds))
        decoder->pasted = now;
}

void decoder_feed(Decoder *decoder, unsigned char byte, double now, EventQueue *queue)
{
    double silence = now - decoder->since;
    time_paste(decoder, byte, now);
    decoder->since = now;
    if (*decoder->late &&
        (!could_continue(decoder, byte) || strlen(decoder->late) + 1 == sizeof decoder->late))
        take_late_bytes(decoder, late_bytes_complete(decoder) || late_bytes_go_on(decoder), queue);
    if (!*decoder->late && (silence < burst_seconds || !could_continue(decoder, byte))) {
        take_byte(decoder, byte, queue);
        return;
    }
    decoder->late[strlen(decoder->late)] = (char)byte;
    if (silence <= straggler_seconds && late_bytes_complete(decoder))
        take_late_bytes(decoder, true, queue);
}

double decoder_deadline(const Decoder *decoder)
{
    if (*decoder->late || decoder->state == IN_ESCAPE ||
        (decoder->state == IN_STRING && is_bare(decoder)))
        return decoder->since + burst_seconds;
    return is_bare(decoder) ? decoder->since + straggler_seconds : INFINITY;
}

void decoder_expire(Decoder *decoder, double now, EventQueue *queue)
{
    if (*decoder->late && now >= decoder_deadline(decoder))
        take_late_bytes(decoder, late_bytes_go_on(decoder), queue);
    if (now < decoder_deadline(decoder))
        return;
    bool lone_escape = decoder->state == IN_ESCAPE;
    abandon(decoder, queue);
    if (lone_escape)
        decoder->state = AFTER_ESCAPE;
}
