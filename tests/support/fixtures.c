#include "support/fixtures.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "design/keys.h"
#include "modes/list.h"

typedef struct {
    void *thing;
    void (*release)(void *thing);
} Loan;

static Loan *loans;
static int loan_count;
static int loan_capacity;
static char *home;

static void *lend(void *thing, void (*release)(void *thing))
{
    loans = memory_reserve(loans, &loan_capacity, loan_count + 1, sizeof *loans);
    loans[loan_count++] = (Loan){thing, release};
    return thing;
}

int fixtures_set_up(void **state)
{
    (void)state;
    const char *temporary = getenv("TMPDIR");
    home = format_new("%s/ramplab-unit-XXXXXX", temporary ? temporary : "/tmp");
    return !mkdtemp(home) || setenv("XDG_CONFIG_HOME", home, 1) ||
           setenv("XDG_STATE_HOME", home, 1);
}

int fixtures_tear_down(void **state)
{
    (void)state;
    for (; loan_count > 0; loan_count--)
        loans[loan_count - 1].release(loans[loan_count - 1].thing);
    int status = rmdir(home);
    free(home);
    return status;
}

static void release_draft(void *draft)
{
    draft_free(draft);
    free(draft);
}

Draft *open_draft(const char *const *words)
{
    Edits flags = {0};
    Problems problems = {0};
    for (const char *const *setting = words + 1; *setting; setting++)
        edits_add_argument(&flags, "--set", *setting, &problems);
    Draft *draft = lend(memory_new(1, sizeof *draft), release_draft);
    bool opened = draft_open(draft, words[0], NULL, &flags, &problems);
    edits_free(&flags);
    assert_true(problems_report(&problems) && opened);
    return draft;
}

double *design_number(const Design *design, const char *path)
{
    Section section;
    const Option *option = design_find_key(design, path, &section);
    assert_true(option && option->type == OPTION_NUMBER);
    return (double *)((char *)section.values + option->offset);
}

static void release_timeline(void *timeline)
{
    timeline_free(timeline);
    free(timeline);
}

Timeline *start_timeline(const Draft *draft, uint32_t seed)
{
    Timeline *timeline = lend(memory_new(1, sizeof *timeline), release_timeline);
    timeline_start(timeline, draft->now.design, lend(resolved_text(&draft->now), free), seed);
    return timeline;
}

static void free_game(void *game)
{
    game_free(game);
}

Game *start_game(const Design *design, uint32_t seed)
{
    return lend(game_new(design, seed), free_game);
}

Bot *start_bot(BotKind kind, const Game *game, const Design *design)
{
    return lend(bot_new(kind, game, design), free);
}

bool bot_limits_equal(const BotLimits *a, const BotLimits *b)
{
    for (const Option *option = bot_options; option->name; option++)
        if (option_number(option, a) != option_number(option, b))
            return false;
    return true;
}

void step_frames(Game *game, const Design *design, int frames)
{
    for (int i = 0; i < frames; i++)
        game_step(game, design);
}

void press_key(Game *game, const Design *design, ActionKind kind)
{
    game_act(game, design, (Action){.kind = kind});
}

void report_hits(Game *game, const Design *design, int count)
{
    for (int i = 0; i < count; i++)
        game_hit(game, design, 1);
}

void play_frames(Bot *bot, Game *game, const Design *design, int frames)
{
    for (int i = 0; i < frames && !game_over(game); i++) {
        bot_play(bot, game, design);
        game_step(game, design);
    }
}

static void release_canvas(void *canvas)
{
    canvas_free(canvas);
    free(canvas);
}

Area blank_area(int width, int height)
{
    Canvas *canvas = lend(memory_new(1, sizeof *canvas), release_canvas);
    canvas_resize(canvas, width, height);
    return canvas_area(canvas);
}

Area draw_game(const Game *game, const Design *design)
{
    Area area = blank_area(78, 22);
    Scene scene = scene_of(game, design);
    design->mode->draw(area, &scene);
    return area;
}

const char *row_text(Area area, int y)
{
    Buffer text = {0};
    for (int x = 0; x < area.width; x++) {
        const Cell *cell = area_cell(area, x, y);
        if (cell->glyph != WIDE_TAIL)
            buffer_add_glyph(&text, cell->glyph);
        if (cell->mark)
            buffer_add_glyph(&text, cell->mark);
    }
    return lend(buffer_take(&text), free);
}

bool area_shows(Area area, const char *text)
{
    for (int y = 0; y < area.height; y++)
        if (strstr(row_text(area, y), text))
            return true;
    return false;
}

int count_glyph(Area area, uint32_t glyph)
{
    int count = 0;
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++)
            count += area_cell(area, x, y)->glyph == glyph;
    return count;
}

static int test_pair(const struct CMUnitTest *tests, int count, Pair pair)
{
    struct CMUnitTest named[count];
    char names[count][128];
    for (int i = 0; i < count; i++) {
        TEXT_SET(names[i], "%s, %s: %s", pair.design, rule_names[pair.rule], tests[i].name);
        named[i] = tests[i];
        named[i].name = names[i];
        named[i].initial_state = &pair;
    }
    return cmocka_run_group_tests(named, NULL, NULL);
}

int test_every_pair(const struct CMUnitTest *tests, int count)
{
    int failures = 0;
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        for (const Mode *const *mode = modes; *mode; mode++)
            failures += test_pair(tests, count, (Pair){(*mode)->name, rule});
        failures += test_pair(tests, count, (Pair){"hop", rule});
    }
    return failures;
}
