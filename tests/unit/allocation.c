/* Stepping allocates nothing. The linker sends the library's allocations here, to be counted. */
#include "base/text.h"
#include "modes/list.h"
#include "support/fixtures.h"

static _Thread_local int allocations; /* other tests allocate on several threads */

void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *real_realloc(void *memory, size_t size) __asm__("__real_realloc");
void *counted_malloc(size_t size) __asm__("__wrap_malloc");
void *counted_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *counted_realloc(void *memory, size_t size) __asm__("__wrap_realloc");

void *counted_malloc(size_t size)
{
    allocations++;
    return real_malloc(size);
}

void *counted_calloc(size_t count, size_t size)
{
    allocations++;
    return real_calloc(count, size);
}

void *counted_realloc(void *memory, size_t size)
{
    allocations++;
    return real_realloc(memory, size);
}

static void check_pair(const Mode *mode, int rule)
{
    char setting[64];
    TEXT_SET(setting, "difficulty.rule=%s", rule_names[rule]);
    const Draft *draft =
        DRAFT(mode->name, setting, "game.lives=0", "game.turns=0", "game.seconds=0");
    const Design *design = draft->now.design;
    int frames = 60 * design->game.fps;
    Game *game = start_game(design, 1);
    Bot *bot = start_bot(BOT_NOVICE, game, design);

    int before = allocations;
    Timeline *timeline = start_timeline(draft, 1);
    for (Bot *recorded = start_bot(BOT_NOVICE, game, design); timeline->game->frame < frames;) {
        timeline_let_bot_act(timeline, recorded);
        timeline_step(timeline);
    }
    timeline_jump(timeline, frames / 2, 2);
    timeline_change_design(timeline, frames / 3, design, "", NULL);
    assert_true(allocations > before);

    before = allocations;
    play_frames(bot, game, design, frames);
    timeline_seek(timeline, 0);
    timeline_seek(timeline, frames);
    assert_int_equal(timeline_predict(timeline, frames + 30)->frame, frames + 30);
    assert_int_equal(allocations, before);
    assert_true(game_player(game)->hits > 0);
}

static void stepping_seeking_and_predicting_allocate_nothing(void **state)
{
    (void)state;
    for (const Mode *const *mode = modes; *mode; mode++)
        for (int rule = 0; rule < RULE_COUNT; rule++)
            check_pair(*mode, rule);
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {UNIT_TEST(stepping_seeking_and_predicting_allocate_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
