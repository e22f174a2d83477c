#include "support/panes.h"

#include <poll.h>

#include "base/clock.h"
#include "base/text.h"
#include "ui/keys/keymap.h"

enum { MOST_SCREENS = 40, PATIENCE_SECONDS = 60, STEPS_BEFORE_IDLING = 2000 };

static const double step_seconds = 0.01;

static TestScreen *open_screens[MOST_SCREENS];

static TestScreen **place_of(const TestScreen *screen)
{
    int i = 0;
    while (i < MOST_SCREENS - 1 && open_screens[i] != screen)
        i++;
    assert_ptr_equal(open_screens[i], screen);
    return &open_screens[i];
}

static void open_tabs(App *app, const char *const *words)
{
    Edits flags = {0};
    Problems problems = {0};
    for (const char *const *word = words; *word; word++)
        if (strchr(*word, '='))
            edits_add_argument(&flags, "--set", *word, &problems);
    for (const char *const *word = words; *word && !strchr(*word, '='); word++) {
        Draft draft;
        draft_open(&draft, *word, NULL, &flags, &problems);
        assert_string_equal(take_messages(&problems), "");
        tab_open(&app->tabs[app->tab_count++], draft, &app->user);
    }
    edits_free(&flags);
}

TestScreen *screen_begin(void)
{
    TestScreen *screen = *place_of(NULL) = memory_new(1, sizeof *screen);
    screen->app = (App){
        .user = {.player = "tester", .seed_given = true, .seed = 1}, .offset = NAN, .jobs = 1};
    return screen;
}

TestScreen *screen_show(TestScreen *screen, ScreenKind kind, void *model)
{
    screen->ui = ui_new(pane_kinds, kind, model);
    screen->ui->terminal = (TerminalState){80, 24, .round_trip = 0};
    screen->now = clock_seconds();
    screen_text(screen);
    return screen;
}

TestScreen *screen_new(const char *const *words)
{
    TestScreen *screen = screen_begin();
    open_tabs(&screen->app, words);
    return screen_show(screen, SCREEN_PLAY, &screen->app);
}

void screen_free(TestScreen *screen)
{
    *place_of(screen) = NULL;
    if (screen->ui)
        ui_free(screen->ui);
    app_close_tabs(&screen->app);
    if (screen->leave)
        screen->leave(screen);
    free(screen->model);
    problems_free(&screen->app.user.failures);
    bests_free(&screen->app.user.bests);
    canvas_free(&screen->canvas);
    buffer_free(&screen->text);
    free(screen);
}

int screens_leave(void **state)
{
    for (int i = 0; i < MOST_SCREENS; i++)
        if (open_screens[i])
            screen_free(open_screens[i]);
    return scratch_leave(state);
}

static void add_canvas(Buffer *text, const Canvas *canvas, bool with_styles)
{
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const Cell *cell = canvas_cell(canvas, x, y);
            if (cell->glyph != WIDE_TAIL)
                buffer_add_glyph(text, cell->glyph);
            if (with_styles && cell->style)
                buffer_add_glyph(text, '0' + cell->style);
        }
        buffer_add(text, "\n");
    }
}

static void update(TestScreen *screen)
{
    screen->due = ui_update(screen->ui, screen->now);
}

static void draw_if_asked(TestScreen *screen)
{
    Ui *ui = screen->ui;
    if (!ui->needs_drawing)
        return;
    ui->needs_drawing = false;
    canvas_resize(&screen->canvas, ui->terminal.width, ui->terminal.height);
    ui_draw(ui, &screen->canvas);
    buffer_free(&screen->text);
    add_canvas(&screen->text, &screen->canvas, false);
}

const char *screen_text(TestScreen *screen)
{
    screen->ui->needs_drawing = true;
    update(screen);
    draw_if_asked(screen);
    return TEXT("%s", buffer_text(&screen->text));
}

void screen_send(TestScreen *screen, Event event)
{
    update(screen);
    ui_handle(screen->ui, &event);
    update(screen);
    draw_if_asked(screen);
}

void screen_key(TestScreen *screen, uint32_t key, KeyMotion motion)
{
    screen_send(screen, (Event){.kind = EVENT_KEY, .key = key, .motion = motion});
}

void screen_type(TestScreen *screen, const char *keys)
{
    while (*keys) {
        size_t length = strcspn(keys, " ");
        uint32_t key = key_named(TEXT("%.*s", (int)length, keys));
        assert_int_not_equal(key, 0);
        screen_key(screen, key, KEY_TYPED);
        keys += length + (keys[length] == ' ');
    }
}

void screen_write(TestScreen *screen, const char *text)
{
    while (*text)
        screen_key(screen, text_next(&text), KEY_TYPED);
}

void screen_click_on(TestScreen *screen, const char *text)
{
    screen_see(screen, text);
    const char *at = buffer_text(&screen->text);
    Event click = {.kind = EVENT_CLICK};
    for (const char *found = strstr(at, text); at < found;) {
        bool ends_row = text_next(&at) == '\n';
        click.y += ends_row;
        click.x = ends_row ? 0 : click.x + 1;
    }
    screen_send(screen, click);
}

void screen_resize(TestScreen *screen, int width, int height)
{
    screen->ui->terminal.width = width;
    screen->ui->terminal.height = height;
    screen_send(screen, (Event){.kind = EVENT_REDRAW});
}

void screen_wait(TestScreen *screen, double seconds)
{
    for (long steps = lround(seconds / step_seconds); steps > 0; steps--) {
        screen->now += step_seconds;
        update(screen);
    }
}

bool screen_shows(const TestScreen *screen, const char *text)
{
    return strstr(buffer_text(&screen->text), text) != NULL;
}

int screen_number_after(const TestScreen *screen, const char *label)
{
    return whole_number_after(buffer_text(&screen->text), label);
}

typedef struct {
    const char *text;
    enum { SHOWN, GONE, AT_LEAST } wanted;
    int least;
} Sight;

static bool is_seen(const TestScreen *screen, Sight sight)
{
    return sight.wanted == AT_LEAST ? screen_number_after(screen, sight.text) >= sight.least
                                    : screen_shows(screen, sight.text) == (sight.wanted == SHOWN);
}

static void wait_to_see(TestScreen *screen, Sight sight)
{
    double limit = clock_seconds() + PATIENCE_SECONDS;
    draw_if_asked(screen);
    for (int steps = 0; !is_seen(screen, sight); steps++) {
        if (isinf(screen->due) || clock_seconds() > limit)
            fail_msg("waited in vain for \"%s\" to %s:\n%s", sight.text,
                     sight.wanted == SHOWN  ? "show"
                     : sight.wanted == GONE ? "go"
                                            : "rise",
                     buffer_text(&screen->text));
        /* So long a wait is for bots on other threads, which need the processor. */
        if (steps > STEPS_BEFORE_IDLING)
            poll(NULL, 0, 1);
        screen->now += step_seconds;
        if (screen->now >= screen->due)
            update(screen);
        draw_if_asked(screen);
    }
}

void screen_see(TestScreen *screen, const char *text)
{
    wait_to_see(screen, (Sight){text, SHOWN, 0});
}

void screen_see_no(TestScreen *screen, const char *text)
{
    wait_to_see(screen, (Sight){text, GONE, 0});
}

void screen_see_at_least(TestScreen *screen, const char *label, int least)
{
    wait_to_see(screen, (Sight){label, AT_LEAST, least});
}

const char *game_digest(const Game *game, const Design *design)
{
    Buffer text = {0};
    buffer_printf(&text, "frame %d ending %d seat %d spawns %llx gap %d speed %a", game->frame,
                  (int)game->ending, game->current, (unsigned long long)game->spawns.state,
                  game->levers.gap, game->levers.speed);
    for (int seat = 0; seat < design->game.players; seat++) {
        const Player *player = &game->players[seat];
        buffer_printf(&text, " | %a %a frames %d hits %d misses %d streak %d turns %d lives %d",
                      player->position, player->score, player->frames, player->hits, player->misses,
                      player->streak, player->turns, game->lives[seat]);
    }

    Canvas canvas = {0};
    Buffer picture = {0};
    Scene scene = scene_of(game, design);
    canvas_resize(&canvas, 160, 48);
    design->mode->draw(canvas_area(&canvas), &scene);
    add_canvas(&picture, &canvas, true);
    buffer_printf(&text, " picture %llx", (unsigned long long)text_hash(picture.bytes));
    buffer_free(&picture);
    canvas_free(&canvas);
    return keep_text(&text);
}

void assert_field_uncovered(TestScreen *screen)
{
    Canvas alone = {0};
    Scene scene = scene_of(screen_play(screen)->shown, play_design(screen_play(screen)));
    canvas_resize(&alone, 46, 19);
    scene.design->mode->draw(canvas_area(&alone), &scene);
    for (int y = 0; y < alone.height; y++)
        assert_memory_equal(canvas_cell(&screen->canvas, 1, 3 + y), canvas_cell(&alone, 0, y),
                            (size_t)alone.width * sizeof(Cell));
    canvas_free(&alone);
}
