/* What the fields show against what the rules decide, in windows of 80x24, 120x36 and 200x55. */
#include <string.h>
#include <wchar.h>

#include "base/text.h"
#include "canvas/draw.h"
#include "design/shipped.h"
#include "modes/dodger/dodger.h"
#include "modes/list.h"
#include "modes/rhythm/rhythm.h"
#include "modes/stars/stars.h"
#include "modes/targeting/targeting.h"
#include "support/fixtures.h"

/* The fields of those windows, each drawn finely and in ASCII. */
enum { SCREENS = 6 };

static Area blank_field(int screen)
{
    static const int sizes[][2] = {{46, 19}, {82, 31}, {154, 50}};
    Area area = blank_area(sizes[screen / 2][0], sizes[screen / 2][1]);
    area.canvas->ascii = screen % 2;
    return area;
}

static void redraw(Area area, const Game *game, const Design *design)
{
    Scene scene = scene_of(game, design);
    draw_clear(area);
    design->mode->draw(area, &scene);
}

typedef struct {
    int first;
    int last;
} Columns;

/* Where the area has this style, or this glyph. */
static Columns columns_with(Area area, Style style, uint32_t glyph)
{
    Columns columns = {area.width, -1};
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            const Cell *cell = area_cell(area, x, y);
            if (glyph ? cell->glyph == glyph
                      : cell->style == style && cell->glyph != NO_BREAK_SPACE)
                columns = (Columns){min_int(columns.first, x), max_int(columns.last, x)};
        }
    }
    return columns;
}

static bool overlap(Columns a, Columns b)
{
    return a.first <= b.last && b.first <= a.last;
}

static void a_star_over_the_basket_is_caught_to_within_half_a_column(void **state)
{
    (void)state;
    const Design *design = DESIGN("stars", "game.lives=0");
    Game *game = start_game(design, 1);
    StarsState *field = (StarsState *)game->field;
    double half = stars_half_basket(design, &game->levers);
    Random random = {1};
    for (int screen = 0; screen < SCREENS; screen++) {
        Area area = blank_field(screen);
        for (int i = 0; i < 150; i++) {
            game_start(game, design, 1);
            double off = (half + random_between(&random, -30, 30)) * (i % 2 ? 1 : -1);
            field->basket = field->goal = random_between(&random, 150, 490);
            field->stars[field->count++] = (Star){field->basket + off, 0.15, -79, 1};
            redraw(area, game, design);
            Area sky = area_part(area, 0, 0, area.width, area.height - 1);
            bool looks_caught = overlap(columns_with(sky, INK_YELLOW | BOLD, 0),
                                        columns_with(sky, INK_SKY | BOLD, 0));
            game_step(game, design);
            if (looks_caught != (game_player(game)->hits == 1))
                assert_near(fabs(off), half, 0.5 * 640 / area.width);
        }
    }
}

static void a_note_that_touches_the_zone_is_in_range_to_within_a_column(void **state)
{
    (void)state;
    Design *design =
        DESIGN("rhythm", "game.gap=300", "difficulty.rule=fixed", "rhythm.windows=zone");
    Game *game = start_game(design, 1);
    Game *pressed = start_game(design, 1);
    for (int trial = 0; trial < SCREENS * 4; trial++) {
        Area area = blank_field(trial / 4);
        design->difficulty.start = trial % 4 + 1;
        game_start(game, design, 1);
        step_frames(game, design, 300);
        redraw(area, game, design);
        const Note *note = track_note(track_of(game), 0);
        Area lanes = area_part(area, 0, area.height / 4, area.width, area.height * 2 / 3);
        Columns zone = columns_with(lanes, 0, U'░');
        Columns line = columns_with(area_part(lanes, 0, lanes.height / 2, lanes.width, 1), BOLD, 0);
        zone = (Columns){min_int(zone.first, line.first), max_int(zone.last, line.last)};

        step_frames(game, design, note->arrives - 15 - game->frame);
        for (; note->grade == GRADE_NONE; game_step(game, design)) {
            redraw(area, game, design);
            Columns drawn = columns_with(lanes, 0, U'▉');
            drawn.first = min_int(drawn.first, columns_with(lanes, 0, U'█').first);
            memcpy(pressed, game, game_size(design));
            press_key(pressed, design, lane_action(note->lane));
            if (game_player(pressed)->hits == 1)
                assert_true(overlap(drawn, zone));
            else
                assert_false(overlap(drawn, (Columns){zone.first + 1, zone.last - 1}));
        }
    }
}

static bool has_pixel(const Cell *cell, int x, int y)
{
    static const wchar_t *const blocks[2][2] = {{L"▘▀▌▛▚▜▙█", L"▝▀▞▛▐▜▟█"},
                                                {L"▖▌▞▛▄▙▟█", L"▗▚▐▜▄▙▟█"}};
    return x >= 0 && y >= 0 && wcschr(blocks[y % 2][x % 2], (wchar_t)cell->glyph);
}

/* A pixel, or in ASCII a cell, of the head or of a dot. */
static bool is_solid(Area area, int x, int y, Ink ink)
{
    int fine = area.canvas->ascii ? 1 : 2;
    const Cell *cell = area_cell(area, x / fine, y / fine);
    return cell && (cell->style & STYLE_INK) == ink &&
           (area.canvas->ascii ? cell->glyph != U'•'
                               : has_pixel(cell, x, y) || cell->style & REVERSE);
}

/* Whether the snake in one picture and the dot in the other have no gap between them. */
static bool shapes_meet(Area snake, Area dot)
{
    int fine = snake.canvas->ascii ? 1 : 2;
    for (int y = snake.height * fine / 4; y < snake.height * fine * 3 / 4; y++)
        for (int x = snake.width * fine / 4; x < snake.width * fine * 3 / 4; x++)
            for (int near = 0; near < 9 && is_solid(snake, x, y, INK_GREEN); near++)
                if (is_solid(dot, x + near % 3 - 1, y + near / 3 - 1, INK_SKY))
                    return true;
    return false;
}

static void every_touch_shows_no_gap_and_a_near_miss_shows_one_to_within_two_pixels(void **state)
{
    (void)state;
    Design *design = DESIGN("dodger", "game.lives=0", "dodger.grace_seconds=0");
    Game *game = start_game(design, 1);
    DodgerState *field = (DodgerState *)game->field;
    Random random = {1};
    for (int screen = 0; screen < SCREENS; screen++) {
        Area with_snake = blank_field(screen);
        Area with_dot = blank_field(screen);
        double tolerance = with_snake.canvas->ascii ? 2 : 1; /* in cells */
        for (int i = 0; i < 200; i++) {
            Spot head = {(float)random_between(&random, 200, 300),
                         (float)random_between(&random, 120, 160)};
            double radius = *design_number(design, "dodger.hit_radius") = 5 + i / 2 % 3;
            double angle = random_between(&random, 0, 2 * PI);
            double distance = radius * random_between(&random, 0.8, i % 2 ? 1 : 4);
            Spot off = {(float)(distance * cos(angle)), (float)(distance * sin(angle))};
            Snake snake = field->snake = (Snake){{0, 0}, head, head};
            field->dots.count = 0;
            redraw(with_snake, game, design);
            field->snake = (Snake){0};
            dots_add(&field->dots, (Dot){.x = head.x + off.x, .y = head.y + off.y});
            redraw(with_dot, game, design);

            Touch touch;
            bool meet = shapes_meet(with_snake, with_dot);
            if (dodger_find_touch(&field->dots, snake, snake, (float)radius, &touch))
                assert_true(meet);
            double across = fmax(0, fabsf(off.x) - tolerance * 500 / with_snake.width);
            double down = fmax(0, fabsf(off.y) - tolerance * 281 / with_snake.height);
            assert_false(meet && hypot(across, down) > radius);
        }
    }
}

/* Where the first cell in this style is, counted in columns: a row is as tall as two. */
static bool find_mark(Area area, Style style, Point *place)
{
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            *place = (Point){x, 2.0 * y};
            if (area_cell(area, x, y)->style == style)
                return true;
        }
    }
    return false;
}

/* How far beyond the outer ring the shot lies, in columns, on the line from the city through it. */
static double columns_outside_ring(Area map, Point city, Point shot)
{
    double heading = degrees(atan2(shot.y - city.y, shot.x - city.x));
    double least_turn = INFINITY;
    double radius = NAN;
    for (int y = 0; y < map.height; y++) {
        for (int x = 0; x < map.width; x++) {
            Point off = {x - city.x, 2.0 * y - city.y};
            double turn = fabs(bearing_turn(heading, degrees(atan2(off.y, off.x))));
            if (area_cell(map, x, y)->style == (INK_PURPLE | BOLD) && turn < least_turn) {
                least_turn = turn;
                radius = hypot(off.x, off.y);
            }
        }
    }
    return hypot(shot.x - city.x, shot.y - city.y) - radius;
}

static bool has_style_near(Area map, Point place, Style style)
{
    Point found;
    return find_mark(area_part(map, (int)place.x - 3, (int)place.y / 2 - 1, 7, 3), style, &found);
}

static void a_shot_in_the_ring_or_the_shading_is_a_hit_to_within_a_row(void **state)
{
    (void)state;
    const Design *design = DESIGN("targeting", "game.turns=0");
    int shaded = 0; /* shots at a city so far off that its ring is inside out */
    for (int screen = 0; screen < SCREENS; screen++) {
        Area area = blank_field(screen);
        Area map = area_part(area, 0, 2, area.width, area.height - 5);
        Game *game = start_game(design, (uint32_t)screen);
        Bot *bot = start_bot(BOT_AVERAGE, game, design);
        const TargetingState *field = targeting_state(game);
        int plain[2] = {0}; /* misses and hits that were clear of the ring */
        while (game_player(game)->hits < 100) {
            play_frames(bot, game, design, 1);
            if (field->stage != STAGE_RESULT || field->stage_frame != game->frame ||
                !field->shot.fired)
                continue;
            redraw(area, game, design);
            bool hit = field->shot.ring > 0;
            Point city = {0};
            Point shot = {0};
            assert_true(find_mark(map, (hit ? INK_YELLOW : INK_RED) | BOLD | REVERSE, &shot));
            if (!find_mark(map, INK_PURPLE | BOLD | REVERSE, &city))
                continue;
            if (field->target.course.km + field->shot.hit_km > HALF_WAY_ROUND_KM) {
                bool in_shading = has_style_near(map, shot, INK_PURPLE);
                /* A cell of coast is never shaded, so it tells nothing. */
                if (has_style_near(map, shot, INK_PURPLE | BOLD) ||
                    (!in_shading && has_style_near(map, shot, INK_GREEN)))
                    continue;
                assert_int_equal(in_shading, hit);
                shaded++;
            } else if (fabs(columns_outside_ring(map, city, shot)) > 2) {
                assert_int_equal(columns_outside_ring(map, city, shot) < 0, hit);
                plain[hit]++;
            }
        }
        assert_true(plain[0] > 30 && plain[1] > 30);
    }
    assert_true(shaded > 10);
}

static void the_last_picture_names_the_miss_that_ended_the_game(void **state)
{
    (void)state;
    for (const Mode *const *mode = modes; *mode; mode++) {
        const Design *design = DESIGN((*mode)->name, "game.lives=1");
        Game *game = start_game(design, 1);
        assert_null((*mode)->last_miss(game).phrase);
        assert_null((*mode)->last_miss(game).word);
        step_frames(game, design, 100 * design->game.fps);
        assert_int_equal(game->ending, ENDING_LIVES);
        for (int screen = 0; screen < SCREENS; screen++) {
            Area area = blank_field(screen);
            redraw(area, game, design);
            assert_true(area_shows(area, (*mode)->last_miss(game).phrase));
        }
    }
}

static void words_of_effects_never_overprint(void **state)
{
    (void)state;
    const Design *design = DESIGN("stars", "game.lives=0", "game.gap=3", "difficulty.rule=fixed",
                                  "stars.basket_width=1", "stars.spread=40");
    Game *game = start_game(design, 1);
    Area area = blank_field(0);
    Game *still = start_game(design, 1);
    int words = 0;
    for (int frame = 0; frame < 400; frame++, game_step(game, design)) {

        memcpy(still, game, game_size(design));
        StarsState *sky = (StarsState *)still->field;
        sky->count = 0; /* a star may pass in front of a word */
        redraw(area, still, design);
        words += count_glyph(area, 'M');
        assert_int_equal(count_glyph(area, 'I'), count_glyph(area, 'M'));
        assert_int_equal(count_glyph(area, 'S'), 2 * count_glyph(area, 'M'));
    }
    assert_true(words > 400);
}

static void the_pulse_keeps_to_three_a_second_at_any_tempo(void **state)
{
    (void)state;
    static const struct {
        int gap, pulses_in_4_seconds;
    } tempos[] = {{24, 10}, {20, 12}, {15, 8}, {5, 12}};
    Design *design = DESIGN("rhythm", "game.lives=0");
    Area area = blank_field(0);
    for (int i = 0; i < COUNT_OF(tempos); i++) {
        design->game.gap = tempos[i].gap;
        Game *game = start_game(design, 1);
        step_frames(game, design, 300);
        int pulses = 0;
        bool was_lit = true;
        for (int frame = 0; frame <= 240; frame++, game_step(game, design)) {
            redraw(area, game, design);
            bool lit = count_glyph(area_part(area, 0, 0, 12, 16), U'━') > 0;
            pulses += lit && !was_lit;
            was_lit = lit;
        }
        assert_int_equal(pulses, tempos[i].pulses_in_4_seconds);
    }
}

static void rhythm_counts_four_beats_down_to_the_first_note(void **state)
{
    (void)state;
    const Design *design = DESIGN("rhythm");
    Game *game = start_game(design, 1);
    Area area = blank_area(46, 14);
    step_frames(game, design, 24);
    for (int count = 4; count >= 1; count--) {
        step_frames(game, design, track_of(game)->first_arrival - 24 * count - game->frame);
        redraw(area, game, design);
        assert_int_equal(count_glyph(area_part(area, 0, 0, 46, 2), (uint32_t)('0' + count)), 1);
    }
}

/* Each game's advice names the key that goes right, or else Space. */
static bool shows_advice(Area area, Game *game, const Design *design)
{
    Scene scene = scene_of(game, design);
    /* Only a star may pass in front of it. */
    StarsState *field = (StarsState *)game->field;
    int *stars = text_same(design->mode->name, "stars") ? &field->count : &(int){0};
    int falling = *stars;
    *stars = 0;
    redraw(area, game, design);
    *stars = falling;
    return mode_has_turns(design->mode)
               ? area_shows(area, "Space")
               : area_shows(area, "Warm-up") && area_shows(area, scene.key_names[ACT_RIGHT]);
}

static void play_as_a_newcomer(const Design *design, Action action)
{
    Game *game = start_game(design, 0);
    Area area = blank_field(0);
    bool can_be_lost = design->game.lives > 0 || mode_has_turns(design->mode);
    for (uint32_t seed = 0; seed < 20; seed++) {
        game_start(game, design, seed);
        step_frames(game, design, (int)seed * design->game.fps / 40);
        game_act(game, design, action);
        bool advised = true;
        for (int second = 0; second < 8; second++) {
            step_frames(game, design, design->game.fps);
            /* Nothing else may print over it, so it is whole at every look. */
            advised &= !can_be_lost || second >= 5 || shows_advice(area, game, design);
        }
        if (!advised || game_over(game))
            fail_msg("%s, seed %u: %s", design->game.title, seed, advised ? "over" : "no advice");
    }
}

static void a_newcomer_who_presses_one_key_is_told_what_to_do_and_lasts_8_seconds(void **state)
{
    (void)state;
    int designs = 0;
    for (const ShippedFile *file = shipped_files; file->path; file++) {
        const char *example = text_after(file->path, "examples/");
        char name[64];
        TEXT_SET(name, "%s", example ? example : file->path);
        name[strcspn(name, ".")] = '\0';
        const Design *design =
            strchr(name, '/') || !text_ends_with(file->path, ".ini") ? NULL : DESIGN(name);
        /* A script draws its own field, and gives what advice it likes. */
        if (!design || design->mode->script_hash)
            continue;
        designs++;
        for (ActionKind key = ACT_LEFT; key <= ACT_FIRE; key++) {
            play_as_a_newcomer(design, (Action){.kind = key});
            play_as_a_newcomer(design, (Action){.kind = key, .stroke = STROKE_HOLD});
        }
    }
    assert_true(designs >= 13);
}

static void the_advice_never_hides_a_star(void **state)
{
    (void)state;
    const Design *design = DESIGN("stars");
    Game *game = start_game(design, 1);
    step_frames(game, design, 80);
    StarsState *field = (StarsState *)game->field;
    Area area = blank_field(0);
    field->count = 1;
    for (int born = 2; born < 80; born++) {
        field->stars[0] = (Star){320, 0.15, born, 1};
        redraw(area, game, design);
        assert_true(area_shows(area, "Warm-up"));
        assert_int_equal(count_glyph(area, U'★'), 1);
    }
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        UNIT_TEST(a_star_over_the_basket_is_caught_to_within_half_a_column),
        UNIT_TEST(a_note_that_touches_the_zone_is_in_range_to_within_a_column),
        UNIT_TEST(every_touch_shows_no_gap_and_a_near_miss_shows_one_to_within_two_pixels),
        UNIT_TEST(a_shot_in_the_ring_or_the_shading_is_a_hit_to_within_a_row),
        UNIT_TEST(the_last_picture_names_the_miss_that_ended_the_game),
        UNIT_TEST(the_advice_never_hides_a_star),
        UNIT_TEST(words_of_effects_never_overprint),
        UNIT_TEST(the_pulse_keeps_to_three_a_second_at_any_tempo),
        UNIT_TEST(rhythm_counts_four_beats_down_to_the_first_note),
        UNIT_TEST(a_newcomer_who_presses_one_key_is_told_what_to_do_and_lasts_8_seconds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
