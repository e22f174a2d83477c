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

enum { MOST_COLUMNS = 1000, MOST_ROWS = 400, MOVE_BYTES = 7, LEAST_REST_BYTES = 40 };

/* A smaller frame travels in one packet and is drawn whole anyway, so marking it wastes bytes. */
enum { LEAST_SYNCHRONISED_BYTES = 1000 };
#define FRAME_BEGINS "\033[?2026h"
#define FRAME_ENDS "\033[?2026l"

/*
 * Pointer motion in the SGR form, bracketed paste, focus, and the kitty keyboard protocol with all
 * five of its flags. Each screen has its own stack of those, so this goes on the alternate one.
 */
static const char reports_on[] = "\033[?1000h\033[?1003h\033[?1006h\033[?2004h\033[?1004h\033[>31u";
static const char reports_off[] = "\033[<u\033[?1004l\033[?2004l\033[?1006l\033[?1003l\033[?1000l";

/* Which keyboard flags took effect, whether frames can be synchronised, and the terminal's make. */
static const char questions[] = "\033[?u\033[?2026$p\033[>c";

/* Glyphs of ambiguous width, and then where the cursor is. On row 1 the answer could be a key. */
static const char width_question[] = "\033[2;1H─●é\033[6n\r\033[K";
enum { COLUMN_AFTER_SAMPLE = 4, WIDEST_SAMPLE = 8 };

struct Screen {
    SCREEN *curses;
    Canvas shown;
    bool has_reports;
    short pairs[INK_COUNT];
    int style_bytes;
    Style pen;     /* of the last cell that was put */
    int first_row; /* where each part goes on after a cut, so that no row starves */
    int rest_row;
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
    screen->style_bytes = palette_style_bytes(0);
    if (environment_refuses_colour() || !has_colors() || start_color() == ERR ||
        use_default_colors() == ERR)
        return;
    screen->style_bytes = palette_style_bytes(COLORS);
    for (Ink ink = 0; ink < INK_COUNT; ink++) {
        int colour = palette_colour(ink, COLORS);
        if (colour != USUAL_COLOUR && init_extended_pair((int)ink, colour, USUAL_COLOUR) == OK)
            screen->pairs[ink] = (short)ink;
    }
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

Screen *screen_open(bool ascii, Problems *problems)
{
    const char *type = getenv("TERM");
    type = type ? type : "";
    SCREEN *curses = start_curses(type, problems);
    if (!curses)
        return NULL;
    Screen *screen = memory_new(1, sizeof *screen);
    screen->curses = curses;
    /* These lack the fonts, and would show the private modes as text. */
    bool plain = text_after(type, "linux") || (text_after(type, "vt") && !text_after(type, "vte"));
    screen->shown.ascii = ascii || plain;
    screen->has_reports = !plain;

    choose_colours(screen);
    raw();
    noecho();
    typeahead(-1);
    curs_set(0);
    if (screen->has_reports)
        buffer_printf(&screen->restore_sequence, FRAME_ENDS "%s", reports_off);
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
    bool fits_sample = !screen->shown.ascii && LINES > 1 && COLS > WIDEST_SAMPLE;
    char *text = format_new("%s%s%s", reports_on, questions, fits_sample ? width_question : "");
    send_text(text);
    free(text);
}

void screen_stop_reports(Screen *screen)
{
    if (screen->has_reports)
        send_text(reports_off);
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
    if (screen->shown.ascii || cursor_column == 0 || cursor_column == COLUMN_AFTER_SAMPLE)
        return false;
    screen->shown.ascii = true;
    return true;
}

const Canvas *screen_shown(const Screen *screen)
{
    return &screen->shown;
}

void screen_close(Screen *screen)
{
    delscreen(screen->curses);
    canvas_free(&screen->shown);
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
    canvas_resize(&screen->shown, COLS, LINES);
    screen->first_row = screen->rest_row = 0;
}

static void put_cell(const Screen *screen, int x, int y, Cell cell)
{
    wchar_t text[3] = {(wchar_t)cell.glyph, (wchar_t)cell.mark, 0};
    if (screen->shown.ascii) {
        text[0] = cell.glyph == WIDE_TAIL ? L'?' : (wchar_t)(unsigned char)ascii_glyph(cell.glyph);
        text[1] = 0;
    } else if (cell.glyph == WIDE_TAIL) {
        return;
    }
    attr_t attributes = (cell.style & BOLD ? A_BOLD : 0) | (cell.style & REVERSE ? A_REVERSE : 0);
    cchar_t glyph;
    setcchar(&glyph, text, attributes, screen->pairs[cell.style & STYLE_INK], NULL);
    mvadd_wch(y, x, &glyph);
}

/* Hands curses the changed cells of one row that are inside, or outside, the first area. */
static void show_row(Screen *screen, const Canvas *canvas, int y, Delivery delivery, bool inside,
                     Delivered *sent)
{
    const Cell *wanted = canvas_cell(canvas, 0, y);
    Cell *shown = canvas_cell(&screen->shown, 0, y);
    if (memcmp(wanted, shown, (size_t)canvas->width * sizeof(Cell)) == 0)
        return;
    int cursor = -MOVE_BYTES;

    for (int x = 0; x < canvas->width; x++) {
        if (memcmp(&wanted[x], &shown[x], sizeof(Cell)) == 0 ||
            area_covers(delivery.first, x, y) != inside)
            continue;
        Cell cell = wanted[x];
        if (inside && delivery.plain) {
            if (cell.glyph == shown[x].glyph && !((cell.style ^ shown[x].style) & REVERSE))
                continue;
            cell.style &= REVERSE;
        }
        shown[x] = cell;
        /* A blank looks the same in any ink, and keeping the ink saves two escape sequences. */
        if (cell.glyph == ' ' && !(cell.style & REVERSE))
            cell.style = (uint16_t)(screen->pen & (STYLE_INK | BOLD));
        put_cell(screen, x, y, cell);

        sent->bytes += min_int(x - cursor, MOVE_BYTES) +
                       (wanted[x].glyph < 0x80 || screen->shown.ascii ? 1 : 3);
        sent->bytes += cell.style != screen->pen ? screen->style_bytes : 0;
        screen->pen = cell.style;
        cursor = x + 1;
    }
}

static void show_first(Screen *screen, const Canvas *canvas, Delivery delivery, Delivered *sent)
{
    for (int i = 0; i < canvas->height && !sent->cut; i++) {
        show_row(screen, canvas, screen->first_row, delivery, true, sent);
        screen->first_row = (screen->first_row + 1) % canvas->height;
        sent->cut = sent->bytes >= delivery.allowance;
    }
}

/* One pass from top to bottom, over as many frames as it takes. It always gets a little room. */
static void show_rest(Screen *screen, const Canvas *canvas, Delivery delivery, Delivered *sent)
{
    int limit = max_int(delivery.allowance, sent->bytes + LEAST_REST_BYTES);
    bool from_top = screen->rest_row == 0;
    while (screen->rest_row < canvas->height && sent->bytes < limit)
        show_row(screen, canvas, screen->rest_row++, delivery, false, sent);
    sent->rest_passed = screen->rest_row == canvas->height;
    sent->rest_current = sent->rest_passed && from_top;
    if (sent->rest_passed)
        screen->rest_row = 0;
}

/* Returns the bytes that it takes. Without a place, the cursor stays where the drawing ends. */
static int rest_cursor(Screen *screen, Cursor cursor, bool has_drawn)
{
    Cursor before = screen->shown.cursor;
    screen->shown.cursor = cursor;
    leaveok(stdscr, !cursor.placed);
    if (!cursor.placed)
        return 0;
    move(cursor.y, cursor.x);
    bool is_there = !has_drawn && before.placed && before.x == cursor.x && before.y == cursor.y;
    return is_there ? 0 : MOVE_BYTES;
}

Delivered screen_deliver(Screen *screen, const Canvas *canvas, Delivery delivery)
{
    Delivered sent = {0};
    show_first(screen, canvas, delivery, &sent);
    if (!delivery.only_first)
        show_rest(screen, canvas, delivery, &sent);
    /* Curses ends each frame by going back to the plain style. */
    sent.bytes += screen->pen != INK_PLAIN ? screen->style_bytes / 2 : 0;
    screen->pen = INK_PLAIN;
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
