#include "lab/walls.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "design/keys.h"
#include "lab/summary.h"

enum { SECONDS_A_LIFE = 6, FIRST_GAMES = 8, GAMES_TO_QUOTE = 64, MOST_GAMES = 256, MOST_PARTS = 4 };

/* The work is reckoned, and not timed, so that every machine gives the same answer. */
static const double most_microseconds = 1e6;
static const double microseconds_a_game = 30;

/* A sudden climb on the way to a level. The start of the game is one, from position 0. */
typedef struct {
    int level;
    double from;
    double to;
    double size; /* the largest change in anything that the level sets, as a share */
} Step;

typedef struct {
    double lost;   /* the share of games */
    double missed; /* the share of attempts */
    double misses_a_frame;
} Harm;

/* More lives take longer to lose, so they are held for longer, up to as long as `sim` holds them.
 */
static int seconds_held(const Design *design)
{
    int misses = design->game.lives / max_int(1, design->game.miss_costs);
    return clamp_int(SECONDS_A_LIFE * misses, HELD_SECONDS / 2, HELD_SECONDS);
}

/* Plays on until the trial has this many games. Returns false if the budget ran out first. */
static bool play_within(double *budget, Trial *trial, int games)
{
    const Design *held = trial->design;
    double spawns =
        (double)seconds_held(held) * held->game.fps / levers_at(held, held->difficulty.start).gap;
    double a_frame =
        0.01 + fmin(spawns, MOST_THINGS) / 8000 + held->mode->bot->cost / held->game.fps;
    while (*budget > 0 && trial->count < games) {
        trial_play(trial, trial->count + 1, seconds_held(held), NULL);
        const Outcome *last = trial->failed ? NULL : &trial->outcomes[trial->count - 1];
        *budget -= last ? microseconds_a_game + a_frame * last->frames + last->effort : *budget;
    }
    return trial->count >= games;
}

static double end_of(Estimate estimate, int side)
{
    return side < 0 ? estimate.low : side > 0 ? estimate.high : estimate.value;
}

/* With a `side` of -1 or 1, the least or the most that the games allow. */
static Harm harm_of(const Trial *trial, int side)
{
    Summary all = trial_summary(trial);
    double misses = 0;
    for (int i = 0; i < trial->count; i++)
        misses += trial->outcomes[i].misses;
    return (Harm){end_of(proportion(all.lost * trial->count, trial->count), side),
                  1 - end_of(all.hit_rate, -side),
                  (misses + 2 * side * sqrt(misses + 1)) / all.frames};
}

/* Whoever climbs to a level has used up the warm-up. */
static Design held_at(const Design *design, double position)
{
    Design held = design_held_at(design, position);
    held.game.warm_up_seconds = 0;
    return held;
}

/* Where one slip ends a game, many are lost at any level, so the pace of misses counts too. */
static bool is_wall_of_losses(const Design *design, Harm before, Harm after)
{
    /* Under a streak each miss brings a rest, which a held game does not get. */
    bool rests = design_rule(design)->reads_by && design->difficulty.by == SIGNAL_STREAK;
    return after.lost >= (rests ? 0.97 : 0.85) &&
           (after.lost - before.lost >= 0.75 ||
            (before.lost <= 0.5 && after.misses_a_frame >= 4 * before.misses_a_frame));
}

static bool is_wall(const Design *design, Harm before, Harm after)
{
    return is_wall_of_losses(design, before, after) || after.missed - before.missed >= 0.5;
}

/* What the step does to the bot; empty if it is no wall. Games are added while that is in doubt. */
static Sentence try_step(const Design *design, const Step *step, BotKind bot, double *budget)
{
    bool is_start = step->from == 0;
    Design ends[] = {held_at(design, step->from), held_at(design, step->to)};
    Trial below = {&ends[0], .bot = bot};
    Trial above = {&ends[1], .bot = bot};
    Harm before = {0};
    Harm after = {0};
    bool in_doubt = true;
    for (int games = FIRST_GAMES; in_doubt && games <= MOST_GAMES; games *= 2) {
        if (!play_within(budget, &above, games) ||
            !(is_start || play_within(budget, &below, games)))
            break;
        before = is_start ? before : harm_of(&below, 0);
        after = harm_of(&above, 0);
        bool could_be =
            is_wall(design, is_start ? before : harm_of(&below, -1), harm_of(&above, 1));
        bool must_be = is_wall(design, is_start ? before : harm_of(&below, 1), harm_of(&above, -1));
        in_doubt = could_be && (!must_be || games < GAMES_TO_QUOTE);
    }
    /* The budget may have ended with too few games to accuse the step. */
    bool is_known = above.count > GAMES_TO_QUOTE || !in_doubt;
    trial_free(&below);
    trial_free(&above);
    if (!is_known || !is_wall(design, before, after))
        return (Sentence){""};
    bool loses = is_wall_of_losses(design, before, after);
    Sentence earlier =
        sentence(", against %.0f%% just before", 100 * (loses ? before.lost : before.missed));
    return sentence("held there for %d s, the %s bot %s %.0f%% of its %s%s", seconds_held(design),
                    bot_names[bot], loses ? "loses" : "misses",
                    100 * (loses ? after.lost : after.missed), loses ? "games" : "attempts",
                    is_start ? "" : earlier.text);
}

/* With no lever to blame, a flag is the likeliest cause, and then the game's own settings. */
static Place place_of(const Resolved *resolved, int level, const char *lever)
{
    const Document *document = &resolved->document;
    const Design *design = resolved->design;
    for (int line = 0; !lever && line < document->count; line++)
        if (document->lines[line].origin)
            return document_place(document, line);
    if (!lever)
        return document_place(document, document_section(document, mode_section(design->mode)));
    int heading =
        document_section(document, sentence(LEVEL_PREFIX "%s", design->levels[level].name).text);
    if (design_is_generated(design) && document_key(document, heading, lever) < 0)
        heading = document_section(document, "ladder");
    return document_key_place(document, heading, lever);
}

/* The lever that helps the bot most, if it is left as it was at the level before. */
static const char *chief_lever(const Resolved *resolved, const Step *step, BotKind bot,
                               double *budget)
{
    const Design *design = resolved->design;
    Design eased = held_at(design, step->to);
    eased.levels = memory_copy(design->levels, (size_t)design->level_count * sizeof(Level));
    Level *level = &eased.levels[step->level];
    const char *chief = NULL;
    double least = INFINITY;
    for (const Lever *lever = design->levers; lever->option.name; lever++) {
        double *value = (double *)level + lever->option.offset / sizeof(double);
        double before = lever_value(lever, level - 1);
        if (lever->is_reward || *value == before || (isnan(*value) && isnan(before)))
            continue;
        *value = before;
        Trial trial = {&eased, .bot = bot};
        /* A lever that got no games would be blamed, or cleared, by its place in the list. */
        if (!play_within(budget, &trial, GAMES_TO_QUOTE) && !trial.failed)
            trial_play(&trial, FIRST_GAMES, seconds_held(design), NULL);
        /* Of two that help about as much, the one that a flag has just set is the news. */
        bool is_flag = place_of(resolved, step->level, lever->option.name).source[0] == '-';
        double harm = harm_of(&trial, 0).misses_a_frame * (is_flag ? 0.6 : 1);
        chief = !chief || harm < least ? lever->option.name : chief;
        least = fmin(least, harm);
        trial_free(&trial);
        *level = design->levels[step->level];
    }
    free(eased.levels);
    return chief;
}

static bool warn_of_step(const Resolved *resolved, const Step *step, double *budget,
                         Problems *warnings)
{
    const Design *design = resolved->design;
    /* A start that is hard for a novice is a choice; one that stops an expert is a wall. */
    for (BotKind bot = step->from > 0 ? BOT_NOVICE : BOT_EXPERT; bot < HUMAN_BOTS; bot++) {
        Sentence harm = try_step(design, step, bot, budget);
        if (!*harm.text)
            continue;
        const char *lever = step->from > 0 ? chief_lever(resolved, step, bot, budget) : NULL;
        Sentence remedy =
            lever ? sentence("make the step in %s smaller, or add a level between", lever)
                  : sentence("make the first level or the game's settings kinder");
        problems_warn_of(warnings, step->level, place_of(resolved, step->level, lever),
                         "a wall at %s: %s; %s", level_title(&design->levels[step->level]).text,
                         harm.text, remedy.text);
        return true;
    }
    return false;
}

/* A lever that is not set stands for "no limit", which is as large a change as can be. */
static double change_of(double before, double after)
{
    if (isnan(before) != isnan(after))
        return 1;
    return before == after || isnan(before)
               ? 0
               : fabs(after - before) / fmax(fabs(before), fabs(after));
}

/* Rounding to whole frames can make a large step out of a small one in the levers. */
static double size_of(const Design *design, double from, double to)
{
    Levers before = levers_at(design, from);
    Levers after = levers_at(design, to);
    double size = change_of(before.gap, after.gap);
    if (design->mode->level_value)
        size = fmax(size, change_of(design->mode->level_value(design, &before),
                                    design->mode->level_value(design, &after)));
    for (const Lever *lever = design->levers; lever->option.name; lever++)
        if (!lever->is_reward)
            size = fmax(size, change_of(lever_value(lever, &before), lever_value(lever, &after)));
    return size;
}

/* A rule that climbs a level by parts is tried at a few places on the way. Returns the count. */
static int list_steps(const Design *design, Step *steps)
{
    Ladder ladder = design_ladder(design);
    const Rule *rule = design_rule(design);
    Player player;
    player_start(&player, &ladder);
    int count = 0;
    steps[count++] = (Step){nearest_level(design, player.position), 0, player.position, INFINITY};
    for (int level = 1; level < design->level_count; level++) {
        double climb = rule->sudden_climb ? clamp(rule->sudden_climb(&ladder, level), 0, 1) : 1;
        int parts = (int)fmin(MOST_PARTS, ceil(1 / climb));
        for (int part = 0; part < parts; part++) {
            double from = level + (1 - climb) * part / max_int(1, parts - 1);
            steps[count] = (Step){level, from, from + climb, size_of(design, from, from + climb)};
            count += steps[count].size > 0;
        }
    }
    return count;
}

static int largest_first(const void *a, const void *b)
{
    const Step *left = a;
    const Step *right = b;
    int by_size = compare_doubles(&right->size, &left->size);
    return by_size ? by_size : compare_doubles(&left->from, &right->from);
}

int warn_of_walls(const Resolved *resolved, Problems *warnings)
{
    Step *steps = memory_new((size_t)resolved->design->level_count * MOST_PARTS, sizeof(Step));
    int count = list_steps(resolved->design, steps);
    qsort(steps, (size_t)count, sizeof(Step), largest_first);
    bool told[MOST_LEVELS] = {0};
    double budget = most_microseconds;
    int untried = 0;
    for (const Step *step = steps; step < steps + count; step++) {
        if (budget > 0 && !told[step->level])
            told[step->level] = warn_of_step(resolved, step, &budget, warnings);
        untried += budget <= 0 && !told[step->level];
    }
    free(steps);
    problems_sort(warnings);
    return untried;
}
