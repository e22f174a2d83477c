#include "support/emulator.h"

#include <string.h>
#include <vterm.h>

#include "support/kitty.h"
#include "support/must.h"

enum { REPLY_ROOM = 4096, MOST_CELL_BYTES = 4 * VTERM_MAX_CHARS_PER_CELL };

struct Emulator {
    VTerm *vterm;
    VTermScreen *screen;
    int width;
    int height;
    SessionModes modes;
    char *text; /* NULL when out of date */
    char replies[REPLY_ROOM];
    size_t reply_size;

    /* For the sequences that libvterm lacks. */
    TerminalKind kind;
    KittyStack keyboards[2]; /* of the main screen and the alternate one */
    char key_report[KITTY_REPORT_SIZE];
    char sequence[32]; /* the one that is being read, from its Esc */
    size_t sequence_length;
    int wide_glyphs; /* since the last sequence */
};

static int note_property(VTermProp property, VTermValue *value, void *context)
{
    SessionModes *modes = context;
    if (property == VTERM_PROP_CURSORVISIBLE)
        modes->cursor_hidden = !value->boolean;
    else if (property == VTERM_PROP_ALTSCREEN)
        modes->alternate_screen = value->boolean;
    else if (property == VTERM_PROP_MOUSE)
        modes->mouse = value->number != VTERM_PROP_MOUSE_NONE;
    return 1;
}

static void note_reply(const char *bytes, size_t size, void *context)
{
    Emulator *emulator = context;
    if (emulator->reply_size + size >= REPLY_ROOM)
        return;
    memcpy(emulator->replies + emulator->reply_size, bytes, size);
    emulator->reply_size += size;
}

Emulator *emulator_new(TerminalKind kind)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};
    Emulator *emulator = calloc(1, sizeof *emulator);
    MUST(emulator);
    emulator->kind = kind;
    emulator->vterm = vterm_new(24, 80);
    vterm_set_utf8(emulator->vterm, 1);
    vterm_output_set_callback(emulator->vterm, note_reply, emulator);
    emulator->screen = vterm_obtain_screen(emulator->vterm);
    vterm_screen_set_callbacks(emulator->screen, &callbacks, &emulator->modes);
    vterm_screen_enable_altscreen(emulator->screen, 1);
    vterm_screen_reset(emulator->screen, 1);
    return emulator;
}

void emulator_free(Emulator *emulator)
{
    vterm_free(emulator->vterm);
    free(emulator->text);
    free(emulator);
}

static void forget_text(Emulator *emulator)
{
    free(emulator->text);
    emulator->text = NULL;
}

void emulator_resize(Emulator *emulator, int width, int height)
{
    /* A real terminal drops its scrolling region here; libvterm would scroll out of bounds. */
    static const char whole_screen[] = "\0337\033[r\0338";
    vterm_input_write(emulator->vterm, whole_screen, strlen(whole_screen));
    emulator->width = width;
    emulator->height = height;
    vterm_set_size(emulator->vterm, height, width);
    forget_text(emulator);
}

static size_t whole_characters(const char *bytes, size_t size)
{
    for (size_t back = 1; back <= 3 && back <= size; back++) {
        unsigned char byte = (unsigned char)bytes[size - back];
        if (byte >= 0xc0)
            return back < 2U + (byte >= 0xe0) + (byte >= 0xf0) ? size - back : size;
    }
    return size;
}

/* Follows the bytes, and says whether this one ends a sequence that starts with "Esc [". */
static bool ends_sequence(Emulator *emulator, unsigned char byte)
{
    size_t length = byte == '\033' ? 0 : emulator->sequence_length;
    emulator->wide_glyphs += byte >= 0xc0;
    emulator->sequence_length = 0;
    if ((length == 0 && byte != '\033') || (length == 1 && byte != '[') ||
        length + 1 == sizeof emulator->sequence)
        return false;
    emulator->sequence[length] = (char)byte;
    emulator->sequence[length + 1] = '\0';
    bool ends = length > 1 && byte >= '@';
    emulator->sequence_length = ends ? 0 : length + 1;
    return ends;
}

/* Leaves `answer` empty where libvterm's own is right. */
static void obey(Emulator *emulator, const char *sequence, char answer[KITTY_REPORT_SIZE])
{
    SessionModes *modes = &emulator->modes;
    bool sets = sequence[strlen(sequence) - 1] == 'h';
    if (strncmp(sequence, "?1004", 5) == 0)
        modes->focus_reports = sets;
    if (strncmp(sequence, "?2026", 5) == 0)
        modes->frame_held = sets;
    bool is_ghostty = emulator->kind == GHOSTTY_TERMINAL;
    bool like_kitty = emulator->kind == KITTY_TERMINAL || is_ghostty;
    if ((emulator->kind == MOSH_TERMINAL || is_ghostty) && strcmp(sequence, ">c") == 0) {
        snprintf(answer, KITTY_REPORT_SIZE, "\033[>1;10;0c");
    } else if (like_kitty && strcmp(sequence, "?2026$p") == 0) {
        snprintf(answer, KITTY_REPORT_SIZE, "\033[?2026;2$y");
    } else if (like_kitty) {
        kitty_obey(&emulator->keyboards[modes->alternate_screen], sequence, answer);
    } else if (emulator->kind == DOUBLE_WIDTH_TERMINAL && strcmp(sequence, "6n") == 0) {
        VTermPos cursor;
        vterm_state_get_cursorpos(vterm_obtain_state(emulator->vterm), &cursor);
        snprintf(answer, KITTY_REPORT_SIZE, "\033[%d;%dR", cursor.row + 1,
                 cursor.col + 1 + emulator->wide_glyphs);
    }
    emulator->wide_glyphs = 0;
}

/* The last of the bytes ends a sequence. */
static void feed_sequence(Emulator *emulator, const char *bytes, size_t size)
{
    vterm_input_write(emulator->vterm, bytes, size - 1);
    size_t earlier_replies = emulator->reply_size;
    vterm_input_write(emulator->vterm, bytes + size - 1, 1);
    char answer[KITTY_REPORT_SIZE] = "";
    obey(emulator, emulator->sequence + 2, answer);
    if (*answer) {
        emulator->reply_size = earlier_replies;
        note_reply(answer, strlen(answer), emulator);
    }
}

size_t emulator_feed(Emulator *emulator, const char *bytes, size_t size)
{
    size = whole_characters(bytes, size);
    size_t fed = 0;
    for (size_t i = 0; i < size; i++) {
        if (ends_sequence(emulator, (unsigned char)bytes[i])) {
            feed_sequence(emulator, bytes + fed, i + 1 - fed);
            fed = i + 1;
        }
    }
    if (size > fed)
        vterm_input_write(emulator->vterm, bytes + fed, size - fed);
    if (size > 0)
        forget_text(emulator);
    return size;
}

const char *emulator_key(Emulator *emulator, const char *key, KeyAction action)
{
    kitty_encode(&emulator->keyboards[emulator->modes.alternate_screen], key, action,
                 emulator->key_report);
    return emulator->key_report;
}

void emulator_click(Emulator *emulator, int x, int y)
{
    vterm_mouse_move(emulator->vterm, y, x, VTERM_MOD_NONE);
    vterm_mouse_button(emulator->vterm, 1, true, VTERM_MOD_NONE);
    vterm_mouse_button(emulator->vterm, 1, false, VTERM_MOD_NONE);
}

const char *emulator_take_replies(Emulator *emulator)
{
    emulator->replies[emulator->reply_size] = '\0';
    emulator->reply_size = 0;
    return emulator->replies;
}

const char *emulator_text(Emulator *emulator)
{
    if (emulator->text)
        return emulator->text;
    size_t row_room = (size_t)emulator->width * MOST_CELL_BYTES;
    char *end = emulator->text = malloc((row_room + 1) * (size_t)emulator->height + 1);
    MUST(end);
    for (int y = 0; y < emulator->height; y++) {
        VTermRect row = {.start_row = y, .end_row = y + 1, .end_col = emulator->width};
        end += vterm_screen_get_text(emulator->screen, end, row_room, row);
        *end++ = '\n';
    }
    *end = '\0';
    return emulator->text;
}

static int colour_index(const VTermColor *colour)
{
    bool usual = VTERM_COLOR_IS_DEFAULT_FG(colour) || VTERM_COLOR_IS_DEFAULT_BG(colour);
    return usual ? DEFAULT_COLOUR : colour->indexed.idx;
}

SessionCell emulator_cell(const Emulator *emulator, int x, int y)
{
    VTermScreenCell cell;
    MUST(vterm_screen_get_cell(emulator->screen, (VTermPos){.row = y, .col = x}, &cell));
    return (SessionCell){cell.chars[0] ? cell.chars[0] : ' ', colour_index(&cell.fg),
                         colour_index(&cell.bg), cell.attrs.bold, cell.attrs.reverse};
}

void emulator_cursor(const Emulator *emulator, int *x, int *y)
{
    VTermPos place;
    vterm_state_get_cursorpos(vterm_obtain_state(emulator->vterm), &place);
    *x = place.col;
    *y = place.row;
}

SessionModes emulator_modes(const Emulator *emulator)
{
    /* libvterm tells whether pastes are bracketed only by bracketing one. */
    Emulator trial = {0};
    vterm_output_set_callback(emulator->vterm, note_reply, &trial);
    vterm_keyboard_start_paste(emulator->vterm);
    vterm_output_set_callback(emulator->vterm, note_reply, (void *)emulator);
    SessionModes modes = emulator->modes;
    modes.bracketed_paste = trial.reply_size > 0;
    modes.key_releases = emulator->keyboards[0].depth + emulator->keyboards[1].depth > 0;
    return modes;
}
