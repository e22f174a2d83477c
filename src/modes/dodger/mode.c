#include "base/number.h"
#include "modes/dodger/dodger.h"

static const char *const walls[] = {"stop", "slide", NULL};

static const Option options[] = {
    {OPTION(DodgerSettings, width), .fallback = "500", .min = 50, .max = 100000, .step = 20,
     .unit = "px", .help = "The width of the field.", .restarts = true},
    {OPTION(DodgerSettings, height), .fallback = "281", .min = 50, .max = 100000, .step = 20,
     .unit = "px", .help = "The height of the field.", .restarts = true},
    {OPTION(DodgerSettings, min_speed), .fallback = "0.15", .min = 0.001, .max = 1000, .step = 0.05,
     .unit = "px/frame",
     .help = "The slowest that a dot can be. Each level multiplies it by its own speed."},
    {OPTION(DodgerSettings, max_speed), .fallback = "2.4", .min = 0.001, .max = 1000, .step = 0.1,
     .unit = "px/frame", .help = "The fastest that a dot can be."},
    {OPTION(DodgerSettings, cursor_speed), .fallback = "5", .min = 0.01, .max = 1000, .step = 0.25,
     .unit = "px/frame", .help = "How fast the cursor moves."},
    {OPTION(DodgerSettings, snake_speed), .fallback = "1.8", .min = 0.01, .max = 1000, .step = 0.1,
     .unit = "px/frame", .help = "How fast the snake chases the cursor."},
    {OPTION(DodgerSettings, hit_radius), .fallback = "7", .min = 0.1, .max = 1000, .step = 0.5,
     .unit = "px",
     .help = "How near counts as a touch. Each level divides it by its own window value."},
    {OPTION(DodgerSettings, tail_length), .fallback = "25", .max = 1000, .step = 5, .unit = "px",
     .help = "How far behind the head the tail dot drags."},
    {OPTION(DodgerSettings, grace_seconds), .fallback = "2", .max = 60, .step = 0.25, .unit = "s",
     .help = "How long the snake is safe after a crash, and sleeps at the start."},
    {OPTION(DodgerSettings, walls), .fallback = "stop", .choices = walls,
     .help =
         "Whether a rolling cursor stops at a wall, or slides on along it, away from the snake."},
    {0},
};

static const KeyDefault game_defaults[] = {{"fps", "30"}, {"gap", "15"}, {"lives", "1"}, {0}};

static void validate(Design *design, const Checker *checker)
{
    const DodgerSettings *settings = design->settings;
    if (settings->min_speed > settings->max_speed)
        problems_error(checker->problems, checker->at_key(checker, "dodger", "min_speed"),
                       "min_speed = %s is above max_speed = %s; make it the smaller of the two",
                       number_exact(settings->min_speed).text,
                       number_exact(settings->max_speed).text);
}

static double dots_at_once(const Design *design, const Levers *levers)
{
    return dots_expected_total(design->settings, levers, INFINITY);
}

static void advise(const Design *design, const Checker *checker)
{
    const DodgerSettings *settings = design->settings;
    if (settings->snake_speed >= settings->cursor_speed)
        problems_warn(checker->problems, checker->at_key(checker, "dodger", "snake_speed"),
                      "the snake is as fast as the cursor, so nobody can get away from it; keep "
                      "snake_speed below cursor_speed = %s",
                      number_exact(settings->cursor_speed).text);
}

static double level_value(const Design *design, const Levers *levers)
{
    const DodgerSettings *settings = design->settings;
    return settings->max_speed * levers->speed;
}

static bool is_safe(const Game *game)
{
    const DodgerState *state = dodger_state(game);
    return game->frame <= max_int(state->wakes, state->safe_until) &&
           game->frame != state->touch.frame;
}

static const MissCause causes[] = {
    [COLLISION_HEAD] = {"head", "A dot hit the head"},
    [COLLISION_TAIL] = {"tail", "A dot hit the tail"},
    [COLLISION_CAUGHT] = {"caught", "The snake caught you"},
};

static MissCause last_miss(const Game *game)
{
    return causes[dodger_state(game)->touch.kind];
}

static int population(const Game *game, const Design *design)
{
    (void)design;
    return dodger_state(game)->dots.count;
}

const Mode dodger_mode = {
    .name = "dodger",
    .options = options,
    .settings_size = sizeof(DodgerSettings),
    .game_defaults = game_defaults,
    .validate = validate,
    .load = {dots_at_once, "dots", "max_speed"},
    .advise = advise,
    .hits_by_lasting = true,
    .is_safe = is_safe,
    .level_column = "max_speed",
    .level_value = level_value,

    .field_size = sizeof(DodgerState),
    .zeroed_size = offsetof(DodgerState, dots.blocks),
    .start = dodger_start,
    .act = dodger_act,
    .step = dodger_step,
    .population = population,

    .goal = "Keep dots off the head and tail.",
    .controls = direction_controls,
    .instructions = {"[{left}{up}{down}{right}] roll the cursor; [{fire}] stops",
                     "The snake chases it: keep ahead", "A dot that leaves the field scores"},
    .hints = "[{left}{up}{down}{right}] steer  [{model}] chart",
    .held_instructions = {"Hold [{left}{up}{down}{right}] to move the cursor",
                          "The snake chases it: keep ahead", "A dot that leaves the field scores"},
    .held_hints = "hold [{left}{up}{down}{right}] move  [{model}] chart",
    .steers = true,
    .draw = dodger_draw,
    .point = dodger_point,
    .read_out = dodger_read_out,
    .last_miss = last_miss,
    .view = &dodger_model,
    .table = &dodger_population,

    .bot = &dodger_bot,
};
