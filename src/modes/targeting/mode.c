#include "base/number.h"
#include "modes/targeting/targeting.h"

static const char *const scorings[] = {"rings", "inverse", NULL};
static const char *const units[] = {"km", "miles", NULL};

#define RING_OPTION(ring, points, name)                                                            \
    "ring_" #ring "_points", OPTION_NUMBER, offsetof(TargetingSettings, ring_points[ring]),        \
        .fallback = (points), .max = 1e6, .step = 5, .unit = "points",                             \
        .help = "What the " name " ring pays. Each level multiplies it by its own multiplier."

static const Option options[] = {
    {OPTION(TargetingSettings, home), .fallback = "London",
     .help = "Where shots start: a listed city, \"city, country\", or \"lat, lon\"."},
    {OPTION(TargetingSettings, scoring), .fallback = "rings", .choices = scorings,
     .help = "Pay by the ring that was hit, or by inverse_points over the km off, hit or miss."},
    {OPTION(TargetingSettings, units), .fallback = "km", .choices = units,
     .help = "How the screen shows distances. Files and tables stay in km.", .cosmetic = true},
    {OPTION(TargetingSettings, aiming_map), .fallback = "off", .choices = off_or_on,
     .help = "Whether the map shows while aiming."},
    {OPTION(TargetingSettings, hit_share), .fallback = "0.333333333333333333", .min = 0.001,
     .max = 10,
     .help =
         "A hit lands within this share of the way to the target, times the level's window value."},
    {OPTION(TargetingSettings, sweep), .fallback = "0.3", .max = 20, .step = 0.05,
     .unit = "gauges/s",
     .help =
         "How fast the range gauge sweeps, times the level's speed. With 0, keys set the range."},
    {RING_OPTION(1, "100", "innermost")},
    {RING_OPTION(2, "75", "second")},
    {RING_OPTION(3, "50", "third")},
    {RING_OPTION(4, "25", "fourth")},
    {RING_OPTION(5, "10", "outermost")},
    {OPTION(TargetingSettings, inverse_points), .fallback = "10000", .max = 1e9, .unit = "points",
     .help = "What a shot 1 km off, or nearer, pays under inverse scoring."},
    {OPTION(TargetingSettings, result_seconds), .fallback = "15", .min = 1, .max = 3600, .step = 1,
     .unit = "s", .help = "How long a shot's map waits for Space before the game goes on."},
    {0},
};

static const Lever own_levers[] = {
    [LEVER_REACH] =
        {{"reach", OPTION_NUMBER, .min = 1, .max = 1e6, .step = 100, .unit = "km",
          .help =
              "For targeting: the far edge of this level's band, rising. The last band is open."},
         .stepped = true,
         .words = {"nearer", "farther"}},
    {.option = {0}},
};

static const KeyDefault game_defaults[] = {
    {"fps", "30"}, {"gap", "900"}, {"lives", "0"}, {"turns", "10"}, {0}};

static bool has_bands(const Design *design)
{
    for (int i = 0; i < design->level_count; i++)
        if (!isnan(design->levels[i].own[LEVER_REACH]))
            return true;
    return false;
}

static void check_bands(const Design *design, const Checker *checker)
{
    for (int i = 0; i < design->level_count; i++) {
        const Level *level = &design->levels[i];
        if (isnan(level->own[LEVER_REACH]) && i < design->level_count - 1)
            problems_error(checker->problems, checker->at_level(checker, i, "reach"),
                           "level %s has no reach; give every level but the last the far edge of "
                           "its band, in km",
                           level->name);
        else if (i > 0 && level->own[LEVER_REACH] <= level[-1].own[LEVER_REACH])
            problems_error(checker->problems, checker->at_level(checker, i, "reach"),
                           "reach = %s does not rise; use more than %s, the reach of %s",
                           number_exact(level->own[LEVER_REACH]).text,
                           number_exact(level[-1].own[LEVER_REACH]).text, level[-1].name);
    }
}

static void validate(Design *design, const Checker *checker)
{
    TargetingSettings *settings = design->settings;
    Buffer why = {0};
    if (!atlas_build(&settings->atlas, settings->home, &why))
        problems_error(checker->problems, checker->at_key(checker, "targeting", "home"), "%s",
                       why.bytes);
    buffer_free(&why);
    if (has_bands(design))
        check_bands(design, checker);
}

static void advise(const Design *design, const Checker *checker)
{
    const TargetingSettings *settings = design->settings;
    const City *home = settings->atlas.home_city;
    const City *other = settings->atlas.namesake;
    if (other)
        problems_warn(checker->problems, checker->at_key(checker, "targeting", "home"),
                      "home = %s is taken as the one in %s, not %s; write \"%s, %s\" or \"%s, %s\"",
                      excerpt(settings->home).text, home->country, other->country, home->name,
                      home->country, other->name, other->country);
    for (int i = 0; i < design->level_count; i++) {
        TargetSpan band = atlas_band(&settings->atlas, design, i);
        if (band.first == band.end)
            problems_warn_of(checker->problems, i, checker->at_level(checker, i, "reach"),
                             "%s is an empty tier: no city lies in its band from %s, so it will "
                             "borrow the nearest; change the reach, or targeting.home",
                             level_title(&design->levels[i]).text, settings->atlas.home_name);
    }
}

static double best_points(const Design *design)
{
    const TargetingSettings *settings = design->settings;
    double most = 0;
    for (int ring = 1; ring <= RINGS; ring++)
        most = fmax(most, settings->ring_points[ring]);
    return settings->scoring == SCORING_INVERSE ? settings->inverse_points : most;
}

static double level_value(const Design *design, const Levers *levers)
{
    return band_edges(design, levers->level).y;
}

static bool fill_cities(const Design *design, ModeTableRequest request, Rows *rows, Chart *chart)
{
    (void)request;
    (void)chart;
    const Atlas *atlas = &((const TargetingSettings *)design->settings)->atlas;
    rows_columns(rows, "name country lat:4 lon:4 km:0 bearing:1 tier");
    int level = 0;
    for (int i = 0; i < atlas->target_count; i++) {
        const Target *target = &atlas->targets[i];
        const City *city = &world_cities[target->city];
        while (target->course.km > band_edges(design, level).y)
            level++;
        rows_text(rows, city->name);
        rows_text(rows, city->country);
        rows_number(rows, city->location.lat);
        rows_number(rows, city->location.lon);
        rows_number(rows, target->course.km);
        rows_number(rows, target->course.bearing);
        rows_number(rows, level + 1);
    }
    return true;
}

static const ModeTable cities = {"cities", fill_cities};

static const MissCause causes[] = {
    [FAULT_WIDE] = {"wide", "The shot went wide"},
    [FAULT_SHORT] = {"short", "The shot fell short"},
    [FAULT_LONG] = {"long", "The shot went too far"},
    [FAULT_TIMEOUT] = {"timeout", "The shot clock ran out"},
};

static MissCause last_miss(const Game *game)
{
    return causes[targeting_state(game)->last_miss];
}

static int population(const Game *game, const Design *design)
{
    const TargetingSettings *settings = design->settings;
    TargetSpan band = atlas_band(&settings->atlas, design, game->levers.level);
    return band.end - band.first;
}

const Mode targeting_mode = {
    .name = "targeting",
    .options = options,
    .settings_size = sizeof(TargetingSettings),
    .game_defaults = game_defaults,
    .validate = validate,
    .advise = advise,
    .best_points = best_points,
    .levers = own_levers,
    .level_column = "reach",
    .level_value = level_value,

    .field_size = sizeof(TargetingState),
    .zeroed_size = sizeof(TargetingState),
    .begin_turn = targeting_begin_turn,
    .adapt = targeting_adapt,
    .act = targeting_act,
    .step = targeting_step,
    .population = population,

    .goal = "Land a shot on the named city.",
    .controls = direction_controls,
    .instructions = {"[{left}{right}] [{up}{down}] turn, [{fire}] sets the bearing",
                     "[{fire}] again stops the range gauge"},
    .hints = "[{left}{right}{up}{down}] aim  [{fire}] fire",
    .repeats_keys = true,
    .draw = targeting_draw,
    .point = targeting_point,
    .read_out = targeting_read_out,
    .last_miss = last_miss,
    .table = &cities,

    .bot = &targeting_bot,
};
