#include <math.h>

#include "base/number.h"
#include "modes/rhythm/rhythm.h"

static const char *const windows[] = {"time", "zone", NULL};

static const Option options[] = {
    {OPTION(RhythmSettings, frames_per_move), .fallback = "4", .min = 1, .max = 1000, .step = 1,
     .unit = "frames",
     .help = "How long notes wait at each column. Each level divides it by its own speed."},
    {OPTION(RhythmSettings, columns), .fallback = "38", .min = 8, .max = 1000,
     .help = "How many moves a note makes on its way to the line.", .restarts = true},
    {OPTION(RhythmSettings, perfect_ms), .fallback = "50", .min = 1, .max = 2000, .step = 5,
     .unit = "ms",
     .help = "A press this near to its note is Perfect. Each level multiplies it by its own window "
             "value."},
    {OPTION(RhythmSettings, good_ms), .fallback = "100", .min = 1, .max = 2000, .step = 5,
     .unit = "ms", .help = "A press this near is Good."},
    {OPTION(RhythmSettings, okay_ms), .fallback = "150", .min = 1, .max = 2000, .step = 5,
     .unit = "ms", .help = "A press this near is Okay. Any farther is a miss."},
    {OPTION(RhythmSettings, windows), .fallback = "time", .choices = windows,
     .help = "With zone, a faster note leaves less time to press. With time, it leaves as much."},
    {OPTION(RhythmSettings, perfect_points), .fallback = "15", .max = 1e6, .step = 1,
     .unit = "points",
     .help = "What a Perfect pays. Each level multiplies it by its own multiplier."},
    {OPTION(RhythmSettings, good_points), .fallback = "10", .max = 1e6, .step = 1, .unit = "points",
     .help = "What a Good pays."},
    {OPTION(RhythmSettings, okay_points), .fallback = "5", .max = 1e6, .step = 1, .unit = "points",
     .help = "What an Okay pays."},
    {OPTION(RhythmSettings, bounce_ms), .fallback = "60", .max = 1000, .step = 5, .unit = "ms",
     .help = "A second press of one key this soon after the first is ignored."},
    {OPTION(RhythmSettings, rests), .fallback = "0.3", .max = 1, .step = 0.05,
     .help = "The share of beats with no note. The first beat of every four always has one."},
    {OPTION(RhythmSettings, phrase_beats), .fallback = "8", .min = 1, .max = MOST_PHRASE_BEATS,
     .unit = "beats", .help = "The length of a phrase. Each is played twice."},
    {0},
};

static const Lever own_levers[] = {
    [LEVER_CHORDS] = {{"chords", OPTION_NUMBER, .fallback = "0", .max = 1, .step = 0.05,
                       .help = "For rhythm: the share of beats with two notes."},
                      .harder = 1,
                      .is_extra = true,
                      .words = {"fewer chords", "more chords"},
                      .panel_label = "chords "},
    {.option = {0}},
};

static const Control controls[] = {
    {"top", "↑ x w k", ACT_UP},
    {"middle", "→ c ← a d h l", ACT_RIGHT},
    {"bottom", "↓ v s j", ACT_DOWN},
    {0},
};

static const KeyDefault game_defaults[] = {
    {"gap", "24"},
    {"lives", "10"},
    {"max_lives", "20"},
    {"hit_heals", "1"},
    {"miss_costs", "2"},
    {"seconds", "90"},
    {0},
};

static void check_windows(const Checker *checker, const char *inner_key, double inner,
                          const char *outer_key, double outer)
{
    if (inner > outer)
        problems_error(checker->problems, checker->at_key(checker, "rhythm", outer_key),
                       "%s = %s is below %s = %s; each window must be at least as wide as the "
                       "better grade's",
                       outer_key, number_exact(outer).text, inner_key, number_exact(inner).text);
}

static void validate(Design *design, const Checker *checker)
{
    const RhythmSettings *settings = design->settings;
    check_windows(checker, "perfect_ms", settings->perfect_ms, "good_ms", settings->good_ms);
    check_windows(checker, "good_ms", settings->good_ms, "okay_ms", settings->okay_ms);
}

static double notes_at_once(const Design *design, const Levers *levers)
{
    const RhythmSettings *settings = design->settings;
    double frames =
        (double)(settings->columns + COLUMNS_PAST_LINE) * rhythm_frames_per_move(design, levers) +
        settings->okay_ms * rhythm_window_scale(design, levers) * design->game.fps / 1000;
    return frames / levers->gap * (1 + levers->own[LEVER_CHORDS]);
}

static void advise(const Design *design, const Checker *checker)
{
    for (int i = 1; i < design->level_count; i++) {
        Levers before = levers_of_level(design, i - 1);
        Levers levers = levers_of_level(design, i);
        int frames = rhythm_frames_per_move(design, &levers);
        if (levers.speed != before.speed && frames == rhythm_frames_per_move(design, &before)) {
            problems_warn_of(
                checker->problems, i, checker->at_level(checker, i, "speed"),
                "speeds %s and %s both round to %d frame%s per move, so %s is no faster "
                "than %s; spread them out, raise rhythm.frames_per_move, or make them "
                "equal for a plateau",
                number_exact(before.speed).text, number_exact(levers.speed).text, frames,
                frames == 1 ? "" : "s", level_title(&design->levels[i]).text,
                level_title(&design->levels[i - 1]).text);
            return;
        }
    }
}

static double best_points(const Design *design)
{
    const RhythmSettings *settings = design->settings;
    return fmax(settings->perfect_points, fmax(settings->good_points, settings->okay_points));
}

static int hits_per_spawn(const Levers *levers)
{
    return levers->own[LEVER_CHORDS] > 0 ? 2 : 1;
}

static double level_value(const Design *design, const Levers *levers)
{
    return rhythm_frames_per_move(design, levers);
}

static const MissCause causes[GRADE_COUNT] = {
    [GRADE_PASSED] = {"passed", "A note got past"},
    [GRADE_EARLY] = {"early", "A press came too early"},
    [GRADE_LATE] = {"late", "A press came too late"},
    [GRADE_STRAY] = {"stray", "A press had no note"},
};

static MissCause last_miss(const Game *game)
{
    return causes[track_of(game)->last_miss.grade];
}

static int population(const Game *game, const Design *design)
{
    (void)design;
    const Track *track = track_of(game);
    int count = 0;
    for (int number = track->first_open; number < track->spawned; number++)
        count += track_note(track, number)->grade == GRADE_NONE;
    return count;
}

const Mode rhythm_mode = {
    .name = "rhythm",
    .options = options,
    .settings_size = sizeof(RhythmSettings),
    .game_defaults = game_defaults,
    .validate = validate,
    .load = {notes_at_once, "notes", "frames_per_move"},
    .advise = advise,
    .best_points = best_points,
    .levers = own_levers,
    .hits_per_spawn = hits_per_spawn,
    .level_column = "frames_per_move",
    .level_value = level_value,

    .field_size = sizeof(Track),
    .zeroed_size = offsetof(Track, notes),
    .start = rhythm_start,
    .adapt = rhythm_adapt,
    .act = rhythm_act,
    .step = rhythm_step,
    .population = population,

    .goal = "Hit notes as they meet the line.",
    .controls = controls,
    .instructions = {"[{top}] top  [{middle}] middle  [{bottom}] bottom lane",
                     "A press with no note is a miss"},
    .hints = "[{top} {middle} {bottom}] lanes",
    .draw = rhythm_draw,
    .point = rhythm_point,
    .read_out = rhythm_read_out,
    .last_miss = last_miss,

    .bot = &rhythm_bot,
};
