/* Designs, games and canvases for tests. Each lasts until the end of the test that made it. */
#ifndef RAMPLAB_TESTS_UNIT_FIXTURES_H
#define RAMPLAB_TESTS_UNIT_FIXTURES_H

#include "base/maths.h"
#include "base/memory.h"
#include "design/draft.h"
#include "engine/mode.h"
#include "engine/timeline.h"
#include "support/assertions.h"

/* These give a test empty folders of its own, and free what it made. */
int fixtures_set_up(void **state);
int fixtures_tear_down(void **state);
#define UNIT_TEST(test) cmocka_unit_test_setup_teardown(test, fixtures_set_up, fixtures_tear_down)

typedef struct {
    const char *design;
    int rule;
} Pair;

/* Runs the tests once for each game, and a scripted one, under each rule, with that Pair as their
 * state. */
int test_every_pair(const struct CMUnitTest *tests, int count);

/* `words` is a shipped design's name, any number of "SECTION.KEY=VALUE", then NULL. */
Draft *open_draft(const char *const *words);
#define DRAFT(...) open_draft((const char *const[]){__VA_ARGS__, NULL})
#define DESIGN(...) (DRAFT(__VA_ARGS__)->now.design)

/* The number that "SECTION.KEY" holds, to read or to change. */
double *design_number(const Design *design, const char *path);

Timeline *start_timeline(const Draft *draft, uint32_t seed);
Game *start_game(const Design *design, uint32_t seed);
Bot *start_bot(BotKind kind, const Game *game, const Design *design);
bool bot_limits_equal(const BotLimits *a, const BotLimits *b);

void step_frames(Game *game, const Design *design, int frames);
void press_key(Game *game, const Design *design, ActionKind kind);
void report_hits(Game *game, const Design *design, int count);

/* Stops early if the game ends. */
void play_frames(Bot *bot, Game *game, const Design *design, int frames);

Area blank_area(int width, int height);
Area draw_game(const Game *game, const Design *design);
const char *row_text(Area area, int y);
bool area_shows(Area area, const char *text);
int count_glyph(Area area, uint32_t glyph);

#endif
