#include "support/panes.h"

#include "base/clock.h"
#include "base/text.h"
#include "ui/keys/key_names.h"

TestScreen *screen_new(const char *const *words)
{
    TestScreen *screen = memory_new(1, sizeof *screen);
    App *app = &screen->app;
    Edits flags = {0};
    Problems problems = {0};
    for (const char *const *setting = words + 1; *setting; setting++)
        edits_add_argument(&flags, "--set", *setting, &problems);
    Draft draft;
    draft_open(&draft, words[0], NULL, &flags, &problems);
    edits_free(&flags);
    assert_string_equal(take_messages(&problems), "");

    *app = (App){.user = {.player = "tester", .seed_given = true, .seed = 1},
                 .tab_count = 1,
                 .offset = NAN,
                 .jobs = 1};
    tab_open(app->tabs, draft, &app->user);
    screen->ui = ui_new(pane_kinds, SCREEN_PLAY, app);
    screen->ui->terminal = (TerminalState){80, 24, .round_trip = 0};
    screen->now = clock_seconds();
    screen_text(screen);
    return screen;
}

void screen_free(TestScreen *screen)
{
    ui_free(screen->ui);
    app_close_tabs(&screen->app);
    problems_free(&screen->app.user.failures);
    bests_free(&screen->app.user.bests);
    canvas_free(&screen->canvas);
    free(screen);
}

void screen_send(TestScreen *screen, Event event)
{
    ui_update(screen->ui, screen->now);
    ui_handle(screen->ui, &event);
    ui_update(screen->ui, screen->now);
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

void screen_wait(TestScreen *screen, double seconds)
{
    for (long steps = lround(seconds * 100); steps > 0; steps--)
        ui_update(screen->ui, screen->now += 0.01);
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

const char *screen_text(TestScreen *screen)
{
    ui_update(screen->ui, screen->now);
    canvas_resize(&screen->canvas, screen->ui->terminal.width, screen->ui->terminal.height);
    ui_draw(screen->ui, &screen->canvas);
    Buffer text = {0};
    add_canvas(&text, &screen->canvas, false);
    return keep_text(&text);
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
