/* What every mode must do under every rule. A new mode is covered once it is in modes[]. */
#include <string.h>

#include "base/text.h"
#include "design/fingerprint.h"
#include "design/keys.h"
#include "export/export.h"
#include "modes/list.h"
#include "support/fixtures.h"
#include "support/workspace.h"

/* The mode's shipped design under the rule, with no ending, so that runs are all as long. */
static Design *design_for(void **state)
{
    const Pair *pair = *state;
    char rule[64];
    TEXT_SET(rule, "difficulty.rule=%s", rule_names[pair->rule]);
    return DESIGN(pair->design, rule, "difficulty.by=hits", "game.lives=0", "game.seconds=0",
                  "game.turns=0");
}

static Design *with_lever(void **state, const char *lever, double value)
{
    Design *design = design_for(state);
    /* As a file does that keeps another game's lever. */
    if (!design_find_lever(design, lever))
        design_add_lever(design, (Lever){.option = {lever, OPTION_NUMBER, .fallback = "0"}});
    size_t offset = option_find(design->level_options, lever)->offset;
    for (int i = 0; i < design->level_count; i++)
        memcpy((char *)&design->levels[i] + offset, &value, sizeof value);
    return design;
}

#define WITH_LEVER(lever, value) with_lever(state, #lever, value)

static Game *played(const Design *design, BotKind kind, int seconds)
{
    Game *game = start_game(design, 7);
    play_frames(start_bot(kind, game, design), game, design, seconds * design->game.fps);
    return game;
}

static bool same_picture(Area a, Area b)
{
    return memcmp(a.canvas->cells, b.canvas->cells, (size_t)(a.width * a.height) * sizeof(Cell)) ==
           0;
}

static bool same_record(const Game *a, const Game *b)
{
    const Player *left = game_player(a);
    const Player *right = game_player(b);
    return a->frame == b->frame && a->spawns.state == b->spawns.state &&
           left->score == right->score && left->hits == right->hits &&
           left->misses == right->misses && left->position == right->position;
}

static bool same_game(const Game *a, const Game *b, const Design *design)
{
    return same_record(a, b) && same_picture(draw_game(a, design), draw_game(b, design));
}

/* Keys and clicks of every kind, some of them far outside the field. */
static void play_at_random(Game *game, const Design *design, Random input, int seconds)
{
    for (int frame = 0; frame < seconds * design->game.fps; frame++) {
        if (random_below(&input, 8) == 0) {
            Action action = {.kind = (ActionKind)random_below(&input, ACT_POINT + 1)};
            action.x = random_between(&input, -200, 900);
            action.y = random_between(&input, -200, 900);
            action.subframe = random_unit(&input);
            game_act(game, design, action);
        }
        game_step(game, design);
        assert_between(game_player(game)->position, 1, design->level_count);
    }
}

static void one_seed_and_input_give_one_game(void **state)
{
    const Design *design = design_for(state);
    Game *fresh = start_game(design, 1);
    Game *other_seed = start_game(design, 2);
    Game *reused = played(design, BOT_MASHER, 30);
    game_start(reused, design, 1);
    play_at_random(fresh, design, (Random){3}, 60);
    play_at_random(other_seed, design, (Random){3}, 60);
    play_at_random(reused, design, (Random){3}, 60);
    assert_true(same_game(fresh, reused, design));
    assert_false(same_game(fresh, other_seed, design));
}

static void a_copy_carries_on_the_same(void **state)
{
    const Design *design = design_for(state);
    Game *game = played(design, BOT_AVERAGE, 20);
    Game *copy = start_game(design, 99);
    game_copy(copy, game, design);
    play_at_random(game, design, (Random){3}, 30);
    assert_false(same_record(game, copy));
    play_at_random(copy, design, (Random){3}, 30);
    assert_true(same_game(game, copy, design));
}

/* The idle bot leaves every ending to the clock; the novice ends some with a key. */
static void many_frames_at_once_give_the_same_game(void **state)
{
    static const BotKind kinds[] = {BOT_IDLE, BOT_NOVICE};
    Design *design = design_for(state);
    design->game.lives = 2;
    design->game.players = 2;
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        const Game *singly = played(design, kinds[i], 200);
        Game *game = start_game(design, 7);
        Bot *bot = start_bot(kinds[i], game, design);
        int end = 200 * design->game.fps;
        while (game->frame < end && !game_over(game)) {
            bot_play(bot, game, design);
            game_step_until(game, design, min_int(end, bot->wakes));
        }
        assert_true(same_game(game, singly, design));
    }
}

static void a_bot_on_screen_takes_up_edited_limits(void **state)
{
    const Pair *pair = *state;
    Timeline *timeline = start_timeline(DRAFT(pair->design), 1);
    Bot *bot = start_bot(BOT_AVERAGE, timeline->game, timeline_design(timeline));
    timeline_change_design(timeline, 0, DESIGN(pair->design, "bot.average.timing_ms=200"), "",
                           NULL);
    timeline_step(timeline);
    timeline_let_bot_act(timeline, bot);
    assert_near(bot->timing, 0.2 * timeline_design(timeline)->game.fps, 1e-9);
}

static void hits_raise_the_position_unless_it_is_fixed(void **state)
{
    const Design *design = design_for(state);
    double start = game_player(start_game(design, 7))->position;
    const Player *player = game_player(played(design, BOT_EXPERT, 40));
    assert_true(player->hits > player->misses);
    assert_int_equal(player->position > start, design->difficulty.rule != fixed_rule_index);
}

static void multiplier_changes_only_the_points(void **state)
{
    const Player *plain = game_player(played(WITH_LEVER(multiplier, 1), BOT_AVERAGE, 30));
    const Player *tripled = game_player(played(WITH_LEVER(multiplier, 3), BOT_AVERAGE, 30));
    assert_true(plain->score > 0);
    assert_near(tripled->score, 3 * plain->score, 1e-6);
    assert_int_equal(tripled->hits, plain->hits);
}

static int idle_attempts(const Design *design)
{
    const Player *player = game_player(played(design, BOT_IDLE, 300));
    return player->hits + player->misses;
}

static void spawn_brings_more_attempts(void **state)
{
    assert_true(idle_attempts(WITH_LEVER(spawn, 2)) > 1.3 * idle_attempts(WITH_LEVER(spawn, 1)));
}

static void window_forgives(void **state)
{
    const Player *narrow = game_player(played(WITH_LEVER(window, 0.2), BOT_NOVICE, 90));
    const Player *wide = game_player(played(WITH_LEVER(window, 3), BOT_NOVICE, 90));
    assert_true(player_hit_rate(wide) > player_hit_rate(narrow));
}

static Readout read_out(const Game *game, const Design *design)
{
    Readout readout = {0};
    design->mode->read_out(&(Scene){game, design, .lean = false}, &readout);
    return readout;
}

/* A game with turns lists the levels near its own too, and marks the one that counts. */
static int population_on_panel(const Game *game, const Design *design)
{
    Readout readout = read_out(game, design);
    int count = 0;
    for (int i = 0; i < readout.tally_count; i++)
        if (!readout.tallies[i].is_total && readout.tallies[i].glyph != ' ')
            count += readout.tallies[i].count;
    return count;
}

static const char *speed_on_panel(const Game *game, const Design *design)
{
    Readout readout = read_out(game, design);
    assert_string_equal(readout.workings[1].label, "Speed");
    return TEXT("%s", readout.workings[1].figure.text);
}

static void speed_changes_play_and_its_readout(void **state)
{
    const Design *slow = WITH_LEVER(speed, 1);
    const Design *fast = WITH_LEVER(speed, 2);
    Game *slow_game = start_game(slow, 1);
    Game *fast_game = start_game(fast, 1);
    assert_string_not_equal(speed_on_panel(slow_game, slow), speed_on_panel(fast_game, fast));
    bool differed = false;
    for (int second = 0; second < 20 && !differed; second++) {
        play_at_random(slow_game, slow, (Random){(uint64_t)second}, 1);
        play_at_random(fast_game, fast, (Random){(uint64_t)second}, 1);
        differed = !same_game(slow_game, fast_game, slow);
    }
    assert_true(differed);
}

static const char *export_of(const Design *design, bool in_c)
{
    Buffer text = {0};
    export_ramp(design, &(Document){0}, in_c ? TO_C : TO_JSON, "ramp", &text);
    return keep_text(&text);
}

static void change_value(const Option *option, void *values)
{
    void *field = (char *)values + option->offset;
    if (option->type == OPTION_TEXT)
        text_copy(field, OPTION_TEXT_SIZE, "elsewhere");
    else if (option->type == OPTION_WHOLE)
        *(int *)field = option->choices ? !*(int *)field : *(int *)field + 1;
    else
        *(double *)field = isnan(*(double *)field) ? 1 : *(double *)field + 0.125;
}

/* The fingerprint is the measure of what changes play. */
static void every_value_that_changes_play_arrives_in_an_export(void **state)
{
    const Design *design = WITH_LEVER(speed, 1);
    const char *before[] = {export_of(design, false), export_of(design, true)};
    for (int i = 0; i < design_section_count(design); i++) {
        Section section = design_section(design, i);
        bool matters = section.level <= 1 && section.options != bot_options;
        for (const Option *option = section.options; matters && option->name; option++) {
            Design *changed = design_copy(design);
            change_value(option, design_section(changed, i).values);
            for (int in_c = 0; in_c < 2; in_c++)
                if (design_fingerprint(changed) != design_fingerprint(design) &&
                    strcmp(export_of(changed, in_c), before[in_c]) == 0)
                    fail_msg("%s.%s is missing", section.name, option->name);
            design_free(changed);
        }
    }
}

static void noise_changes_only_the_picture(void **state)
{
    const Design *quiet = WITH_LEVER(noise, 0);
    Design *noisy = WITH_LEVER(noise, 1);
    noisy->bots[BOT_AVERAGE].distraction = 0;
    assert_true(same_record(played(quiet, BOT_AVERAGE, 20), played(noisy, BOT_AVERAGE, 20)));
    Area pictures[2];
    for (int lean = 0; lean < 2; lean++) {
        for (int i = 0; i < 2; i++) {
            const Design *design = i ? noisy : quiet;
            pictures[i] = blank_area(78, 22);
            design->mode->draw(pictures[i],
                               &(Scene){played(design, BOT_IDLE, 3), design, .lean = lean});
        }
        assert_int_equal(same_picture(pictures[0], pictures[1]), lean);
    }
}

static void chords_matter_only_in_rhythm(void **state)
{
    const Design *single = WITH_LEVER(chords, 0);
    assert_int_equal(idle_attempts(WITH_LEVER(chords, 1)) != idle_attempts(single),
                     strcmp(single->mode->name, "rhythm") == 0);
}

typedef void Painter(Area area, const Scene *scene, const void *view);

static void paint_game(Area area, const Scene *scene, const void *view)
{
    (void)view;
    const Mode *mode = scene->design->mode;
    mode->draw(area, scene);
    if (area.width > 0 && area.height > 0) {
        Action click = mode->point(area, scene, area.width - 1, area.height / 2);
        assert_true(isfinite(click.x) && isfinite(click.y));
    }
}

static void paint_view(Area area, const Scene *scene, const void *view)
{
    scene->design->mode->view->draw(view, scene->design, area);
}

static void paint_at_many_sizes(Painter *paint, const Scene *scene, const void *view)
{
    static const int sizes[][2] = {{0, 0},  {1, 1},  {2, 2},   {5, 3},   {1, 40},  {90, 1},
                                   {12, 6}, {23, 9}, {38, 12}, {51, 19}, {79, 23}, {240, 70}};
    Canvas canvas = {0};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        canvas_resize(&canvas, sizes[i][0] + 2, sizes[i][1] + 2);
        Area whole = canvas_area(&canvas);
        Area inside = area_inset(whole, 1, 1);
        draw_fill(whole, INK_PLAIN, U'¤');
        draw_clear(inside);
        paint(inside, scene, view);
        assert_int_equal(count_glyph(whole, U'¤'), 2 * (inside.width + inside.height) + 4);
        if (inside.width > 20 && inside.height > 8)
            assert_true(count_glyph(inside, ' ') < inside.width * inside.height);
    }
    canvas_free(&canvas);
}

static void views_stay_inside_an_area_of_any_size(void **state)
{
    Design *design = WITH_LEVER(noise, 0.5);
    design->game.lives = 3;
    design->game.seconds = 24;
    Game *game = start_game(design, 1);
    Bot *bot = start_bot(BOT_NOVICE, game, design);
    for (int second = 0; second <= 25; second++) {
        paint_at_many_sizes(paint_game, &(Scene){game, design, .lean = second % 3 == 2}, NULL);
        assert_in_range(read_out(game, design).tally_count, 1, MOST_TALLIES);
        assert_int_equal(design->mode->population(game, design), population_on_panel(game, design));
        play_frames(bot, game, design, design->game.fps);
    }
    assert_true(game_over(game));

    const ModeView *own = design->mode->view;
    if (!own)
        return;
    void *view = own->open(design, game_player(game)->position, 1);
    paint_at_many_sizes(paint_view, &(Scene){game, design, .lean = false}, view);
    for (const ViewKey *key = own->keys; key->name; key++) {
        own->advance(view, design, 3);
        key->run(view, design);
        paint_at_many_sizes(paint_view, &(Scene){game, design, .lean = false}, view);
    }
    own->close(view);
}

static void a_game_survives_losing_levels_in_play(void **state)
{
    Design *design = design_for(state);
    Game *game = played(design, BOT_EXPERT, 15);
    game_jump(game, design, design->level_count);
    design->level_count = 1;
    game_adapt(game, design);
    assert_int_equal(game->levers.level, 0);
    assert_true(count_glyph(draw_game(game, design), ' ') < 78 * 22);
    play_at_random(game, design, (Random){3}, 20);
}

static void the_names_match_the_modes(void **state)
{
    (void)state;
    int count = 0;
    for (; modes[count]; count++) {
        assert_string_equal(modes[count]->name, mode_names[count]);
        assert_ptr_equal(DESIGN(mode_names[count])->mode, modes[count]);
    }
    assert_null(mode_names[count]);
    assert_true(count >= 4);
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        UNIT_TEST(one_seed_and_input_give_one_game),
        UNIT_TEST(a_copy_carries_on_the_same),
        UNIT_TEST(many_frames_at_once_give_the_same_game),
        UNIT_TEST(a_bot_on_screen_takes_up_edited_limits),
        UNIT_TEST(hits_raise_the_position_unless_it_is_fixed),
        UNIT_TEST(multiplier_changes_only_the_points),
        UNIT_TEST(spawn_brings_more_attempts),
        UNIT_TEST(window_forgives),
        UNIT_TEST(speed_changes_play_and_its_readout),
        UNIT_TEST(every_value_that_changes_play_arrives_in_an_export),
        UNIT_TEST(noise_changes_only_the_picture),
        UNIT_TEST(chords_matter_only_in_rhythm),
        UNIT_TEST(views_stay_inside_an_area_of_any_size),
        UNIT_TEST(a_game_survives_losing_levels_in_play),
    };
    const struct CMUnitTest list_tests[] = {UNIT_TEST(the_names_match_the_modes)};
    int failures = cmocka_run_group_tests(list_tests, NULL, NULL);
    failures += test_every_pair(tests, COUNT_OF(tests));
    return failures != 0;
}
