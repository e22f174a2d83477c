#include "support/emulator.h"

#include <string.h>
#include <vterm.h>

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

Emulator *emulator_new(void)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};
    Emulator *emulator = calloc(1, sizeof *emulator);
    MUST(emulator);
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

size_t emulator_feed(Emulator *emulator, const char *bytes, size_t size)
{
    size = whole_characters(bytes, size);
    if (size > 0) {
        vterm_input_write(emulator->vterm, bytes, size);
        forget_text(emulator);
    }
    return size;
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

SessionModes emulator_modes(const Emulator *emulator)
{
    /* libvterm tells whether pastes are bracketed only by bracketing one. */
    Emulator trial = {0};
    vterm_output_set_callback(emulator->vterm, note_reply, &trial);
    vterm_keyboard_start_paste(emulator->vterm);
    vterm_output_set_callback(emulator->vterm, note_reply, (void *)emulator);
    SessionModes modes = emulator->modes;
    modes.bracketed_paste = trial.reply_size > 0;
    return modes;
}
