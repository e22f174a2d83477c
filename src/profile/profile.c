#include "profile/profile.h"

#include "base/number.h"
#include "base/text.h"
#include "design/keys.h"
#include "profile/fitting.h"

enum {
    CORNERS = 8, /* of a two-level orthogonal design, which tries up to seven traits at once */
    MOST_ROUNDS = 4,
    FINAL_STEPS = 2,
    FINAL_SAMPLES = 4, /* a final step plays this many times a corner's games */
    FEWEST_SAMPLE_GAMES = 4,
    MOST_SAMPLE_GAMES = 100,
};

static const double longest_step = 2; /* in z, like the next three */
static const double settled_step = 1;
static const double widest_measured = 0.9; /* a trait less sure than this is only a guess */
static const double farthest = 8;
static const double quickest_style = 0.12;

typedef struct {
    const Timeline *games[PROFILE_MOST_GAMES];
    int count;
    const ModeMeasures *mode;
    Measures player;
    Measures each[PROFILE_MOST_GAMES];
    int sample_games;
    double most_seconds; /* of a bot's game */
    int played;
    const atomic_bool *cancelled;
    GameError error;
    const Timeline *latest; /* the game whose design was last played, and so has any error */
} Study;

static bool goes_on(const Study *study)
{
    return !*study->error.cause && !is_cancelled(study->cancelled);
}

/* Sums over bots' games, from which the measures' means and covariance follow. */
typedef struct {
    int games;
    Measures total;
    Matrix sums;   /* products, of one measure's sum with another's */
    Matrix mixed;  /* of a sum with a count */
    Matrix counts; /* of two counts */
} Sample;

static void add_measures(Measures *total, const Measures *more)
{
    for (int i = 0; i < MOST_MEASURES; i++) {
        total->sum[i] += more->sum[i];
        total->count[i] += more->count[i];
    }
}

/* Half a miss is added, so that a faultless player has a logarithm too. */
static double log_mean(const Measures *measures, int i)
{
    return snap(log((measures->sum[i] + (i == MEASURE_MISSES ? 0.5 : 0)) / measures->count[i]));
}

static BotLimits limits_at(const Study *study, const double *z)
{
    BotLimits limits = {.name = "me"};
    double all[TRAIT_COUNT] = {0};
    for (int i = 0; i < study->mode->trait_count; i++)
        all[study->mode->traits[i]] = z[i];
    option_set_defaults(bot_options, &limits);
    traits_set(&limits, all);
    return limits;
}

static Measures play_like(Study *study, const Timeline *real, const BotLimits *limits, int number)
{
    const Design *design = real->designs[0].design;
    int frames = round_int(study->most_seconds * design->game.fps);
    if (!game_over(real->game))
        frames = min_int(frames, real->game->frame);
    study->latest = real;
    return watch_bot(design, limits, random_game_seed(0, number), frames, &study->error);
}

/* Adds games to `sample`, and returns the measures of those alone. */
static Measures play(Study *study, const double *z, int games, Sample *sample)
{
    BotLimits limits = limits_at(study, z);
    Measures total = {0};
    for (int i = 0; i < games && goes_on(study); i++) {
        const Timeline *real = study->games[(study->played + i) % study->count];
        Measures one = play_like(study, real, &limits, study->played + i);
        add_measures(&total, &one);
        sample->games++;
        for (int a = 0; a < MOST_MEASURES; a++) {
            for (int b = 0; b < MOST_MEASURES; b++) {
                sample->sums.at[a][b] += one.sum[a] * one.sum[b];
                sample->mixed.at[a][b] += one.sum[a] * one.count[b];
                sample->counts.at[a][b] += one.count[a] * one.count[b];
            }
        }
    }
    add_measures(&sample->total, &total);
    return total;
}

/* Of the logarithms of two of the sample's means, by the delta method. */
static double covariance(const Sample *sample, int a, int b)
{
    const Measures *total = &sample->total;
    if (total->sum[a] <= 0 || total->sum[b] <= 0)
        return 0;
    return sample->sums.at[a][b] / (total->sum[a] * total->sum[b]) -
           sample->mixed.at[a][b] / (total->sum[a] * total->count[b]) -
           sample->mixed.at[b][a] / (total->sum[b] * total->count[a]) +
           sample->counts.at[a][b] / (total->count[a] * total->count[b]);
}

/* How many times the player's evidence for one measure the sample holds. */
static double evidence_ratio(const Study *study, const Sample *sample, int i)
{
    double ratio = sample->total.count[i] / study->player.count[i];
    /* Many misses in a short time are as much evidence as the same number in a long one. */
    if (i == MEASURE_MISSES && study->player.sum[i] > 0)
        ratio = fmin(ratio, sample->total.sum[i] / study->player.sum[i]);
    return fmax(ratio, (double)sample->games / study->count);
}

static void compare(MeasureGap *gap, const Study *study, const Sample *sample)
{
    const Measures *player = &study->player;
    /* How much less sure each residual is than the sample's mean. */
    double scales[MOST_MEASURES] = {0};
    for (int i = 0; i < MOST_MEASURES; i++) {
        bool known = player->count[i] > 0 && sample->total.count[i] > 0;
        gap->residuals[i] = known ? log_mean(player, i) - log_mean(&sample->total, i) : 0;
        gap->style[i] = i == MEASURE_QUICKEST ? quickest_style : study->mode->style[i];
        if (known)
            scales[i] = sqrt(1 + evidence_ratio(study, sample, i));
        for (int trait = 0; trait < gap->trait_count && !known; trait++)
            gap->slopes.at[i][trait] = 0;
    }
    for (int a = 0; a < MOST_MEASURES; a++)
        for (int b = 0; b < MOST_MEASURES; b++)
            gap->chance.at[a][b] = covariance(sample, a, b) * scales[a] * scales[b];
    /* The delta method is too sure of a count near 0. */
    gap->style[MEASURE_MISSES] = 1 / (1 + player->sum[MEASURE_MISSES]);
}

/* A row of a Hadamard matrix: 1 or -1. */
static int corner_side(int corner, int trait)
{
    static const int columns[MOST_MEASURED_TRAITS] = {1, 2, 4, 7, 3, 5, 6};
    return __builtin_parity((unsigned)(corner & columns[trait])) ? 1 : -1;
}

/* Plays the same games at corners around `z`, to find how each measure moves with each trait. */
static Matrix explore(const MeasureGap *gap, Study *study)
{
    Sample sample = {0};
    double logs[CORNERS][MOST_MEASURES];
    bool lacking[MOST_MEASURES] = {false};
    for (int corner = 0; corner < CORNERS; corner++) {
        double z[MATRIX_SIZE] = {0};
        for (int trait = 0; trait < gap->trait_count; trait++)
            z[trait] = gap->z[trait] + corner_side(corner, trait);
        Measures measures = play(study, z, study->sample_games, &sample);
        for (int i = 0; i < MOST_MEASURES; i++) {
            lacking[i] |= measures.count[i] <= 0;
            logs[corner][i] = lacking[i] ? 0 : log_mean(&measures, i);
        }
    }
    study->played += study->sample_games;
    Matrix slopes = {0};
    for (int corner = 0; corner < CORNERS; corner++)
        for (int i = 0; i < MOST_MEASURES; i++)
            for (int trait = 0; trait < gap->trait_count && !lacking[i]; trait++)
                slopes.at[i][trait] += logs[corner][i] * corner_side(corner, trait) / CORNERS;
    return slopes;
}

/*
 * Slopes from a few games are noisy, so new ones are averaged with the old, and one that says that
 * a worse trait makes fewer errors is put down to chance.
 */
static void learn_slopes(MeasureGap *gap, const Study *study, Matrix found, double weight)
{
    for (int trait = 0; trait < gap->trait_count; trait++) {
        int worse = trait_worse(study->mode->traits[trait]);
        for (int i = 0; i < MOST_MEASURES; i++) {
            double slope = lerp(gap->slopes.at[i][trait], found.at[i][trait], weight);
            bool is_error = i == MEASURE_MISSES || i == MEASURE_ERROR;
            gap->slopes.at[i][trait] = is_error && slope * worse < 0 ? 0 : slope;
        }
    }
}

/* Compares the bot at `z` with the player, and moves it. Returns the longest step of any trait. */
static double step(MeasureGap *gap, Study *study, int games, TraitEstimate *estimate)
{
    Sample sample = {0};
    play(study, gap->z, games, &sample);
    study->played += games;
    compare(gap, study, &sample);
    *estimate = solve_traits(gap);
    double longest = 0;
    for (int i = 0; i < gap->trait_count; i++)
        longest = fmax(longest, fabs(estimate->z[i] - gap->z[i]));
    double share = longest > longest_step ? longest_step / longest : 1;
    for (int i = 0; i < gap->trait_count; i++)
        gap->z[i] = clamp(snap(lerp(gap->z[i], estimate->z[i], share)), -farthest, farthest);
    return longest;
}

static double percent_above(double z)
{
    return 50 * erfc(z / sqrt(2));
}

/* Ranks by one sum of the traits, weighted by how much each adds to the crowd's errors. */
static Estimate percentile_of(const Study *study, const Matrix *crowd_slopes, const double *z,
                              const Matrix *spread)
{
    double weights[MATRIX_SIZE] = {0};
    double length = 0;
    double place = 0;
    double variance = 0;
    for (int i = 0; i < study->mode->trait_count; i++) {
        if (trait_worse(study->mode->traits[i]) != 0)
            weights[i] = crowd_slopes->at[MEASURE_ERROR][i] + crowd_slopes->at[MEASURE_MISSES][i];
        length += weights[i] * weights[i];
        place += weights[i] * z[i];
    }
    if (length == 0)
        return (Estimate){NAN, NAN, NAN};
    for (int a = 0; a < MATRIX_SIZE; a++)
        for (int b = 0; b < MATRIX_SIZE; b++)
            variance += weights[a] * spread->at[a][b] * weights[b];
    place /= sqrt(length);
    double margin = 1.96 * sqrt(variance / length);
    return (Estimate){percent_above(place), percent_above(place + margin),
                      percent_above(place - margin)};
}

/* Whether the player's games rank beyond chance among the bot's, by seconds or by score. */
static bool results_differ(Study *study, const BotLimits *limits)
{
    enum { RIVALS = 10, RESULTS = 2 };
    double leads[RESULTS] = {0}; /* the games that the player won, less those lost */
    double real[RESULTS] = {0};
    double fitted[RESULTS] = {0};
    for (int i = 0; i < RIVALS * study->count && goes_on(study); i++) {
        const Measures *own = &study->each[i / RIVALS];
        Measures bots = play_like(study, study->games[i / RIVALS], limits, study->played + i);
        const double pairs[RESULTS][2] = {{own->seconds, bots.seconds}, {own->score, bots.score}};
        for (int k = 0; k < RESULTS; k++) {
            leads[k] += (pairs[k][0] > pairs[k][1]) - (pairs[k][0] < pairs[k][1]);
            real[k] += pairs[k][0];
            fitted[k] += pairs[k][1];
        }
    }
    /* A rank-sum test at the 1% level, for a difference that is also large enough to matter. */
    double chance = sqrt(study->count * RIVALS * (RIVALS + 2) / 3.0);
    for (int k = 0; k < RESULTS; k++)
        if (fabs(leads[k]) > 2.58 * chance && fabs(real[k] - fitted[k]) > 0.15 * fitted[k])
            return true;
    return false;
}

static void fit(Profile *profile, Study *study)
{
    MeasureGap gap = {.trait_count = study->mode->trait_count};
    TraitEstimate estimate;
    Matrix crowd_slopes = {0};
    for (int round = 0; round < MOST_ROUNDS; round++) {
        learn_slopes(&gap, study, explore(&gap, study), round == 0 ? 1 : 0.5);
        if (round == 0)
            crowd_slopes = gap.slopes;
        if (step(&gap, study, 2 * study->sample_games, &estimate) < settled_step && round > 0)
            break;
    }
    /* Whole passes, so that each of the player's designs is played equally often. */
    int passes = max_int(1, FINAL_SAMPLES * study->sample_games / study->count);
    for (int i = 0; i < FINAL_STEPS; i++)
        step(&gap, study, passes * study->count, &estimate);

    profile->limits = limits_at(study, gap.z);
    for (int i = 0; i < gap.trait_count; i++) {
        Trait trait = study->mode->traits[i];
        double deviation = sqrt(estimate.covariance.at[i][i]);
        profile->guessed[trait] = deviation > widest_measured;
        profile->traits[trait] = (Estimate){trait_value(trait, gap.z[i]),
                                            trait_value(trait, gap.z[i] - 1.96 * deviation),
                                            trait_value(trait, gap.z[i] + 1.96 * deviation)};
    }
    profile->percentile = percentile_of(study, &crowd_slopes, gap.z, &estimate.covariance);
    double luck = sqrt(gap.chance.at[MEASURE_MISSES][MEASURE_MISSES]) + gap.style[MEASURE_MISSES];
    profile->unlike = fabs(gap.residuals[MEASURE_MISSES]) > fmax(3 * luck, 0.2) ||
                      results_differ(study, &profile->limits);
}

bool profile_can_use(const Timeline *game)
{
    for (int i = 0; i < game->input_count; i++)
        if (game->inputs[i].kind != INPUT_ACTION)
            return false;
    return game->input_count > 0 && game->game->frame > 0 &&
           game->designs[0].design->game.players == 1 &&
           game->designs[0].design->mode->bot->measures;
}

static void watch_player(Study *study)
{
    double frames = 0;
    for (int i = 0; i < study->count && !*study->error.cause; i++) {
        const Timeline *game = study->latest = study->games[i];
        int fps = game->designs[0].design->game.fps;
        int watched = min_int(game->game->frame, PROFILE_SECONDS * fps);
        Measures measures = watch_timeline(game, watched, &study->error);
        study->each[i] = measures;
        add_measures(&study->player, &measures);
        frames += watched;
        study->most_seconds = clamp(2.0 * watched / fps, study->most_seconds, PROFILE_SECONDS);
    }
    /* A few games are so rough a guide that fewer of the bots' will do. */
    double afforded = study->mode->sample_frames * clamp(study->count / 10.0, 0.5, 1);
    study->sample_games = clamp_int(round_int(afforded * study->count / frames),
                                    FEWEST_SAMPLE_GAMES, MOST_SAMPLE_GAMES);
}

static Profile profile_of(Study *study)
{
    Profile profile = {.games = study->count,
                       .games_needed = max_int(0, PROFILE_FEWEST_GAMES - study->count),
                       .percentile = {NAN, NAN, NAN}};
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++)
        profile.traits[trait] = (Estimate){NAN, NAN, NAN};
    if (study->count < PROFILE_FEWEST_GAMES)
        return profile;
    study->most_seconds = 30;
    study->mode = study->games[0]->designs[0].design->mode->bot->measures;
    watch_player(study);
    fit(&profile, study);
    return profile;
}

/* A recording keeps its script, and mending the file does not mend that, so it is left out. */
Profile profile_measure(const Timeline *const *games, int count, const atomic_bool *cancelled)
{
    Study study = {.cancelled = cancelled};
    for (int i = count - 1; i >= 0 && study.count < PROFILE_MOST_GAMES; i--)
        if (profile_can_use(games[i]))
            study.games[study.count++] = games[i];
    Profile profile = profile_of(&study);
    while (*study.error.cause) {
        Study failed = study;
        uint64_t script = failed.latest->designs[0].design->mode->script_hash;
        study = (Study){.cancelled = cancelled};
        for (int i = 0; i < failed.count; i++)
            if (failed.games[i]->designs[0].design->mode->script_hash != script)
                study.games[study.count++] = failed.games[i];
        profile = profile_of(&study);
        profile.error = failed.error;
    }
    return profile;
}

void bot_limits_add_edits(const BotLimits *limits, Edits *edits)
{
    char section[sizeof BOT_PREFIX + BOT_NAME_SIZE];
    TEXT_SET(section, BOT_PREFIX "%s", limits->name);
    for (const Option *option = bot_options; option->name; option++) {
        Digits value = number_exact(number_rounded(option_number(option, limits), 3));
        edits_add(edits,
                  (Edit){EDIT_SET, section, option->name, value.text, PROFILE_ORIGIN, false});
    }
}
