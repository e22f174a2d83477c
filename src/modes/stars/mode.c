#include "base/maths.h"
#include "base/number.h"
#include "modes/stars/stars.h"

static const Option options[] = {
    {OPTION(StarsSettings, gravity), .fallback = "0.15", .min = 0.000001, .max = 100, .step = 0.01,
     .unit = "px/frame²",
     .help = "How fast stars gather speed. Each level multiplies it by its own speed."},
    {OPTION(StarsSettings, width), .fallback = "640", .min = 50, .max = 100000, .step = 20,
     .unit = "px", .help = "The width of the field.", .restarts = true},
    {OPTION(StarsSettings, height), .fallback = "480", .min = 50, .max = 100000, .step = 20,
     .unit = "px", .help = "How far a star falls.", .restarts = true},
    {OPTION(StarsSettings, basket_width), .fallback = "133", .min = 1, .max = 100000, .step = 5,
     .unit = "px",
     .help = "The width of the basket. Each level multiplies it by its own window value."},
    {OPTION(StarsSettings, basket_speed), .fallback = "6", .min = 0.01, .max = 1000, .step = 0.5,
     .unit = "px/frame", .help = "How fast the basket moves."},
    {OPTION(StarsSettings, spread), .fallback = "200", .min = 0, .max = 100000, .step = 10,
     .unit = "px", .help = "How far from the last star the next may fall."},
    {0},
};

static double stars_at_once(const Design *design, const Levers *levers)
{
    return (double)stars_fall_frames(design, stars_gravity(design, levers)) / levers->gap;
}

static void advise(const Design *design, const Checker *checker)
{
    const StarsSettings *settings = design->settings;
    for (int i = 0; i < design->level_count; i++) {
        Levers levers = levers_of_level(design, i);
        double half = stars_half_basket(design, &levers);
        int frames = min_int(levers.gap, stars_fall_frames(design, stars_gravity(design, &levers)));
        double reach = settings->basket_speed * frames + half;
        double farthest = fmin(settings->spread, settings->width - half);
        if (reach < farthest) {
            problems_warn_of(
                checker->problems, i,
                checker_blame(checker, design, i, frames < levers.gap ? "speed" : "spawn",
                              "spread"),
                "at %s a star cannot always be reached in time: it may fall %s px away, "
                "and in %d frames the basket reaches %s px; lower stars.spread, or raise "
                "stars.basket_speed",
                level_title(&design->levels[i]).text, number_short(farthest, 0).text, frames,
                number_short(reach, 0).text);
            return;
        }
    }
}

static const MissCause causes[] = {
    [STAR_LATE] = {"late", "The basket came too late"},
    [STAR_OVERSHOT] = {"overshot", "The basket went too far"},
    [STAR_WRONG_WAY] = {"wrong_way", "The basket went the wrong way"},
    [STAR_STILL] = {"still", "The basket stood still"},
};

static MissCause last_miss(const Game *game)
{
    return causes[stars_state(game)->last_miss.outcome];
}

static int population(const Game *game, const Design *design)
{
    (void)design;
    return stars_state(game)->count;
}

const Mode stars_mode = {
    .name = "stars",
    .options = options,
    .settings_size = sizeof(StarsSettings),
    .load = {stars_at_once, "stars", "gravity"},
    .advise = advise,
    .level_column = "gravity",
    .level_value = stars_gravity,

    .field_size = sizeof(StarsState),
    .zeroed_size = offsetof(StarsState, stars),
    .start = stars_start,
    .act = stars_act,
    .step = stars_step,
    .population = population,

    .goal = "Catch the stars before they land.",
    .controls = direction_controls,
    .instructions = {"[{left}] [{right}] set the basket rolling",
                     "[{down}] stops it; or click to steer"},
    .hints = "[{left}/{right}] move  [{down}] stop",
    .held_instructions = {"Hold [{left}] or [{right}] to move the basket",
                          "Let go to stop; or click to steer"},
    .held_hints = "hold [{left}/{right}] move",
    .steers = true,
    .draw = stars_draw,
    .point = stars_point,
    .read_out = stars_read_out,
    .last_miss = last_miss,

    .bot = &stars_bot,
};
