#include "term/screen.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/file.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "canvas/draw.h"

enum { MOST_COLUMNS = 1000, MOST_ROWS = 400 };

/* A smaller frame travels in one packet and is drawn whole anyway, so marking it wastes bytes. */
enum { LEAST_SYNCHRONISED_BYTES = 1000 };
#define FRAME_BEGINS "\033[?2026h"
#define FRAME_ENDS "\033[?2026l"

/*
 * Pointer motion in the SGR form, bracketed paste, focus, and the kitty keyboard protocol with all
 * five of its flags. Each screen has its own stack of those, so this goes on the alternate one.
 */
static const char reports_on[] = "\033[?1000h\033[?1003h\033[?1006h\033[?2004h\033[?1004h\033[>31u";

/* Which keyboard flags took effect, whether frames can be synchronised, and the terminal's make. */
static const char questions[] = "\033[?u\033[?2026$p\033[>c";

/* Glyphs of ambiguous width, and then where the cursor is. On row 1 the answer could be a key. */
static const char width_question[] = "\033[2;1H─●é\033[6n\r\033[K";
enum { COLUMN_AFTER_SAMPLE = 4, WIDEST_SAMPLE = 8 };

struct Screen {
    SCREEN *curses;
    Painter painter;
    bool has_reports;
    short pairs[INK_COUNT];
    short on_white_pair;
    Buffer restore_sequence;
};

static const char *capability(const char *name)
{
    const char *value = tigetstr(name);
    return value && (intptr_t)value != -1 ? value : "";
}

/* Leaves out terminfo's padding, such as "$<2>". */
static void add_capability(Buffer *out, const char *name)
{
    for (const char *text = capability(name); *text; text++) {
        if (text[0] == '$' && text[1] == '<' && strchr(text, '>'))
            text = strchr(text, '>');
        else
            buffer_add_bytes(out, text, 1);
    }
}

static void choose_colours(Screen *screen)
{
    screen->painter.style_bytes = palette_style_bytes(0);
    if (environment_refuses_colour() || !has_colors() || start_color() == ERR ||
        use_default_colors() == ERR)
        return;
    screen->painter.style_bytes = palette_style_bytes(COLORS);
    for (Ink ink = 0; ink < INK_COUNT; ink++) {
        int colour = palette_colour(ink, COLORS);
        if (colour != USUAL_COLOUR && init_extended_pair((int)ink, colour, USUAL_COLOUR) == OK)
            screen->pairs[ink] = (short)ink;
    }
    /* A theme may change the first 16 colours, so these are taken from the rest where there are
     * more. */
    int black = COLORS == 256 ? 16 : COLOR_BLACK;
    int white = COLORS > 256 ? 0xffffff : COLORS == 256 ? 231 : COLOR_WHITE;
    if (init_extended_pair(INK_COUNT, black, white) == OK)
        screen->on_white_pair = INK_COUNT;
}

/* A newterm that fails leaks its screen, so the entry is looked for first. */
static SCREEN *try_type(const char *type)
{
    int status;
    if (!*type || setupterm(type, STDOUT_FILENO, &status) != OK)
        return NULL;
    del_curterm(cur_term);
    return newterm(type, stdout, stdin);
}

static SCREEN *start_curses(const char *type, Problems *problems)
{
    static const char *const fallbacks[] = {"xterm-256color", "xterm", "vt100"};
    /* These would pin the size, whatever the window does. */
    unsetenv("LINES");
    unsetenv("COLUMNS");
    SCREEN *curses = try_type(type);
    for (int i = 0; !curses && i < COUNT_OF(fallbacks); i++)
        curses = try_type(fallbacks[i]);
    if (curses && *capability("cup"))
        return curses;
    problems_error(problems, (Place){"ramplab", 0},
                   "TERM=%s %s; run it in a full terminal, or set TERM=xterm-256color", type,
                   curses ? "cannot move the cursor"
                          : "is unknown, and no terminfo entry to fall back on is installed");
    if (curses) {
        endwin();
        delscreen(curses);
    }
    return NULL;
}

static void put_cell(void *context, int x, int y, Cell cell)
{
    const Screen *screen = context;
    wchar_t text[3] = {(wchar_t)cell.glyph, (wchar_t)cell.mark, 0};
    if (screen->painter.shown.ascii) {
        text[0] = cell.glyph == WIDE_TAIL ? L'?' : (wchar_t)(unsigned char)ascii_glyph(cell.glyph);
        text[1] = 0;
    } else if (cell.glyph == WIDE_TAIL) {
        return;
    }
    attr_t attributes = (cell.style & BOLD ? A_BOLD : 0) | (cell.style & REVERSE ? A_REVERSE : 0);
    const short *pair =
        cell.style & ON_WHITE ? &screen->on_white_pair : &screen->pairs[cell.style & STYLE_INK];
    cchar_t glyph;
    setcchar(&glyph, text, attributes, *pair, NULL);
    mvadd_wch(y, x, &glyph);
}

Screen *screen_open(bool ascii, Problems *problems)
{
    const char *type = getenv("TERM");
    type = type ? type : "";
    SCREEN *curses = start_curses(type, problems);
    if (!curses)
        return NULL;
    Screen *screen = memory_new(1, sizeof *screen);
    screen->curses = curses;
    screen->painter = (Painter){.put = put_cell, .context = screen};
    /* These lack the fonts, and would show the private modes as text. */
    bool plain = text_after(type, "linux") || (text_after(type, "vt") && !text_after(type, "vte"));
    screen->painter.shown.ascii = ascii || plain;
    screen->has_reports = !plain;

    choose_colours(screen);
    raw();
    noecho();
    typeahead(-1);
    curs_set(0);
    if (screen->has_reports)
        buffer_add(&screen->restore_sequence, FRAME_ENDS REPORTS_OFF);
    add_capability(&screen->restore_sequence, "sgr0");
    add_capability(&screen->restore_sequence, "rmcup");
    add_capability(&screen->restore_sequence, "cnorm");

    /* Until it has been ended and restarted once, ncurses makes a write for each cursor move. */
    endwin();
    screen_enter(screen);
    return screen;
}

static void send_text(const char *text)
{
    file_write_all(STDOUT_FILENO, text, strlen(text));
}

void screen_enter(Screen *screen)
{
    leaveok(stdscr, TRUE);
    erase();
    refresh();
    /* This also has the next frame wipe whatever a terminal prints for a question it lacks. */
    screen_reset(screen);
    if (!screen->has_reports)
        return;
    bool fits_sample = !screen->painter.shown.ascii && LINES > 1 && COLS > WIDEST_SAMPLE;
    char *text = format_new("%s%s%s", reports_on, questions, fits_sample ? width_question : "");
    send_text(text);
    free(text);
}

void screen_stop_reports(Screen *screen)
{
    if (screen->has_reports)
        send_text(REPORTS_OFF);
}

void screen_leave(void)
{
    endwin();
    /* libvterm hides the cursor again on leaving the alternate screen, if curses has saved it. */
    Buffer show_cursor = {0};
    add_capability(&show_cursor, "cnorm");
    send_text(buffer_text(&show_cursor));
    buffer_free(&show_cursor);
}

void screen_reclaim(Screen *screen)
{
    reset_prog_mode();
    screen_stop_reports(screen);
    if (screen->has_reports)
        send_text(reports_on);
}

bool screen_fall_back_to_ascii(Screen *screen, int cursor_column)
{
    if (screen->painter.shown.ascii || cursor_column == 0 || cursor_column == COLUMN_AFTER_SAMPLE)
        return false;
    screen->painter.shown.ascii = true;
    return true;
}

const Canvas *screen_shown(const Screen *screen)
{
    return &screen->painter.shown;
}

void screen_close(Screen *screen)
{
    delscreen(screen->curses);
    canvas_free(&screen->painter.shown);
    buffer_free(&screen->restore_sequence);
    free(screen);
}

const char *screen_restore_sequence(const Screen *screen)
{
    return buffer_text(&screen->restore_sequence);
}

void screen_reset(Screen *screen)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0)
        resize_term(min_int(size.ws_row, MOST_ROWS), min_int(size.ws_col, MOST_COLUMNS));
    clear();
    painter_reset(&screen->painter, COLS, LINES);
}

/* Returns the bytes that it takes. Without a place, the cursor stays where the drawing ends. */
static int rest_cursor(Screen *screen, Cursor cursor, bool has_drawn)
{
    Cursor before = screen->painter.shown.cursor;
    screen->painter.shown.cursor = cursor;
    leaveok(stdscr, !cursor.placed);
    if (!cursor.placed)
        return 0;
    move(cursor.y, cursor.x);
    bool is_there = !has_drawn && before.placed && before.x == cursor.x && before.y == cursor.y;
    return is_there ? 0 : MOVE_BYTES;
}

Delivered screen_deliver(Screen *screen, const Canvas *canvas, Delivery delivery)
{
    Delivered sent = painter_deliver(&screen->painter, canvas, delivery);
    sent.bytes += rest_cursor(screen, canvas->cursor, sent.bytes > 0);
    bool marked = delivery.synchronised && sent.bytes >= LEAST_SYNCHRONISED_BYTES;
    if (marked)
        send_text(FRAME_BEGINS);
    if (sent.bytes > 0 || is_cleared(stdscr))
        refresh();
    if (marked) {
        send_text(FRAME_ENDS);
        sent.bytes += (int)strlen(FRAME_BEGINS FRAME_ENDS);
    }
    return sent;
}
