#include "lab/sensitivity.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"

static const double usual_move = 0.2;

/* Where 20% breaks a rule of the design, as by passing the next level, half is tried, and so on. */
enum { MOST_HALVINGS = 2 };

/* Bots play alone, and the frame rate is the unit that the other numbers are written in. */
static bool is_design_choice(const Section *section, const Option *option)
{
    return !option->cosmetic &&
           (section->options != game_options ||
            !(text_same(option->name, "fps") || text_same(option->name, "players")));
}

/* The caller frees them. */
static VariedKey *every_number(const Design *design, int *count)
{
    VariedKey *keys = NULL;
    int capacity = 0;
    *count = 0;
    for (int i = 0; i < design_section_count(design); i++) {
        Section section = design_section(design, i);
        if (section.options == bot_options || section.generated)
            continue;
        for (const Option *option = section.options; option->name; option++) {
            if (!option_is_numeric(option) || !is_design_choice(&section, option))
                continue;
            VariedKey key = varied_key(&section, option);
            if (!isnan(key.value))
                APPEND(keys, *count, capacity, key);
        }
    }
    return keys;
}

/* NULL if the design is not sound with that value. */
static Design *design_with(const Resolved *base, const VariedKey *key, double value,
                           Problems *problems)
{
    Resolved resolved;
    if (!resolve_varied(&resolved, base, key, &value, 1, problems))
        return NULL;
    Design *design = design_copy(resolved.design);
    resolved_free(&resolved);
    return design;
}

/* Sets `*moved` to the value that it could use. */
static Design *design_moved(const Resolved *base, const VariedKey *key, int direction,
                            double *moved)
{
    Design *design = NULL;
    for (int halvings = 0; !design && halvings <= MOST_HALVINGS; halvings++) {
        double step = ldexp(usual_move * fabs(key->value), -halvings);
        *moved = number_rounded(key->value + direction * (key->whole ? round(step) : step), 6);
        design = design_with(base, key, *moved, IGNORE_PROBLEMS);
    }
    if (design)
        return design;
    *moved = key->value;
    return design_copy(base->design);
}

static bool can_be_moved(const VariedKey *key)
{
    return !isnan(key->low) || usual_move * fabs(key->value) > (key->whole ? 0.5 : 0);
}

static bool is_read(const Design *design, const VariedKey *key)
{
    Section section;
    const Option *option = design_find_key(design, varied_key_path(key).text, &section);
    return !option || rule_reads_key(design, &section, option);
}

/* The trials share the design, and the first of them owns it. */
static void add_trials(Sensitivity *sensitivity, const BotKind *bots, const Design *design)
{
    for (int i = 0; i < sensitivity->bot_count; i++)
        sensitivity->trials[sensitivity->trial_count++] = (Trial){design, .bot = bots[i]};
}

static void add_key(Sensitivity *sensitivity, SensitivityRequest request, VariedKey key,
                    Problems *problems)
{
    bool has_range = !isnan(key.low);
    bool is_played = is_read(request.base->design, &key);
    sensitivity->low_trials[sensitivity->key_count] = is_played ? sensitivity->trial_count : 0;
    for (int direction = -1; direction <= 1; direction += 2) {
        double *end = direction < 0 ? &key.low : &key.high;
        Design *design = has_range ? design_with(request.base, &key, *end, problems)
                                   : design_moved(request.base, &key, direction, end);
        if (is_played)
            add_trials(sensitivity, request.bots, design);
        else
            design_free(design);
    }
    sensitivity->keys[sensitivity->key_count++] = key;
}

static bool add_keys(Sensitivity *sensitivity, SensitivityRequest request, Problems *problems)
{
    int movable = 0;
    for (int i = 0; i < request.key_count; i++)
        movable += can_be_moved(&request.keys[i]);
    if (movable > SENSITIVITY_MOST_KEYS) {
        problems_error(problems, (Place){request.base->document.source, 0},
                       "this design has %d numbers to move, and the limit is %d; name some of "
                       "them with --vary",
                       movable, SENSITIVITY_MOST_KEYS);
        return false;
    }
    int errors_before = problems->errors;
    size_t bots = (size_t)request.bot_count;
    sensitivity->keys = memory_new((size_t)movable, sizeof(VariedKey));
    sensitivity->left_out = memory_new((size_t)(request.key_count - movable), sizeof(VariedKey));
    sensitivity->low_trials = memory_new((size_t)movable, sizeof(int));
    sensitivity->trials = memory_new(1 + 2 * (size_t)movable, bots * sizeof(Trial));
    sensitivity->effects = memory_new((size_t)movable, bots * sizeof(KeyEffect));
    add_trials(sensitivity, request.bots, design_copy(request.base->design));
    for (const VariedKey *key = request.keys; key < request.keys + request.key_count; key++) {
        if (can_be_moved(key))
            add_key(sensitivity, request, *key, problems);
        else
            sensitivity->left_out[sensitivity->left_out_count++] = *key;
    }
    return problems->errors == errors_before;
}

bool sensitivity_plan(Sensitivity *sensitivity, SensitivityRequest request, Problems *problems)
{
    sensitivity_clear(sensitivity);
    sensitivity->metric_asked = request.metric;
    sensitivity->bot_count = request.bot_count;
    VariedKey *all = request.keys ? NULL : every_number(request.base->design, &request.key_count);
    if (all)
        request.keys = all;
    bool sound = add_keys(sensitivity, request, problems);
    free(all);
    return sound;
}

/* A metric that nobody asked for must not hide what a key does to the other. */
static bool changes_no_game(const Sensitivity *sensitivity, const Trial *given, const Trial *end)
{
    Comparison shown = compare_metric(given, end, sensitivity->metric);
    if (shown.differing > 0 || shown.pairs < GAMES_TO_SHOW_NO_EFFECT)
        return false;
    return sensitivity->metric_asked ||
           (compare_metric(given, end, &metrics[METRIC_SECONDS]).differing == 0 &&
            compare_metric(given, end, &metrics[METRIC_HIT_RATE]).differing == 0);
}

static KeyEffect effect_of(const Sensitivity *sensitivity, int key, int bot)
{
    const Trial *given = &sensitivity->trials[bot];
    const Trial *low = &given[sensitivity->low_trials[key]];
    const Trial *high = low == given ? given : low + sensitivity->bot_count;
    Comparison down = compare_metric(given, low, sensitivity->metric);
    Comparison up = compare_metric(given, high, sensitivity->metric);
    Comparison across = compare_metric(low, high, sensitivity->metric);
    KeyEffect effect = {&sensitivity->keys[key], bot, down.a, .change = across};
    effect.does_nothing = low == given || (changes_no_game(sensitivity, given, low) &&
                                           changes_no_game(sensitivity, given, high));
    if (sensitivity->metric_asked) {
        effect.is_clear = across.sign != 0 || (down.sign != 0 && down.sign == up.sign);
        return effect;
    }
    /* The question is then difficulty, so a bar must lie on the side that the verdict names. */
    effect.change.verdict = compare_trials(low, high).verdict;
    effect.is_clear =
        (across.verdict != VERDICT_UNCLEAR && across.verdict == effect.change.verdict) ||
        (down.verdict != VERDICT_UNCLEAR && down.verdict == up.verdict);
    return effect;
}

/* One for all, so that effects can be set side by side. */
static const Metric *usual_metric(const Sensitivity *sensitivity)
{
    if (some_are_often_lost(sensitivity->trials, sensitivity->trial_count))
        return &metrics[METRIC_SECONDS];
    /* Losses are rare, but may still be all that the keys change. */
    int lead_of_losses = 0;
    int bots = sensitivity->bot_count;
    for (int low = 0; low < sensitivity->trial_count; low++) {
        if (low / bots % 2 == 0) /* the design as it was given, or a high end */
            continue;
        Comparison answer =
            compare_trials(&sensitivity->trials[low], &sensitivity->trials[low + bots]);
        if (answer.verdict != VERDICT_UNCLEAR)
            lead_of_losses += answer.metric == &metrics[METRIC_SECONDS] ? 1 : -1;
    }
    return &metrics[lead_of_losses > 0 ? METRIC_SECONDS : METRIC_HIT_RATE];
}

static double size_of(const KeyEffect *effect)
{
    double size = fabs(effect->change.difference.value);
    return isnan(size) ? 0 : size;
}

static int compare_effects(const void *a, const void *b)
{
    const KeyEffect *left = a;
    const KeyEffect *right = b;
    if (size_of(left) != size_of(right))
        return size_of(left) < size_of(right) ? 1 : -1;
    if (left->does_nothing != right->does_nothing)
        return left->does_nothing - right->does_nothing;
    return left->key != right->key ? (int)(left->key - right->key) : left->bot - right->bot;
}

void sensitivity_rank(Sensitivity *sensitivity)
{
    const Trial *trials = sensitivity->trials;
    sensitivity->games = trials[0].count;
    for (int i = 1; i < sensitivity->trial_count; i++)
        sensitivity->games = min_int(sensitivity->games, trials[i].count);
    sensitivity->metric =
        sensitivity->metric_asked ? sensitivity->metric_asked : usual_metric(sensitivity);
    sensitivity->effect_count = 0;
    for (int key = 0; sensitivity->games > 0 && key < sensitivity->key_count; key++)
        for (int bot = 0; bot < sensitivity->bot_count; bot++)
            sensitivity->effects[sensitivity->effect_count++] = effect_of(sensitivity, key, bot);
    qsort(sensitivity->effects, (size_t)sensitivity->effect_count, sizeof(KeyEffect),
          compare_effects);
    for (int i = 0; i < sensitivity->effect_count; i++) {
        KeyEffect *effect = &sensitivity->effects[i];
        effect->weight = effect->is_clear && size_of(effect) > 0
                             ? size_of(effect) / size_of(sensitivity->effects)
                             : 0;
    }
}

bool sensitivity_start(Sensitivity *sensitivity, const Resolved *base, BotKind bot, int jobs)
{
    SensitivityRequest request = {base, .bots = &bot, .bot_count = 1};
    bool planned = sensitivity_plan(sensitivity, request, IGNORE_PROBLEMS);
    if (planned)
        background_start(&sensitivity->background, sensitivity->trials, sensitivity->trial_count,
                         SENSITIVITY_GAMES, jobs);
    return planned;
}

bool sensitivity_update(Sensitivity *sensitivity, double now)
{
    if (!background_update(&sensitivity->background, now, sensitivity->trials))
        return false;
    sensitivity_rank(sensitivity);
    return sensitivity->games > 0;
}

const KeyEffect *sensitivity_of_key(const Sensitivity *sensitivity, const char *section,
                                    const char *key)
{
    for (int i = 0; i < sensitivity->effect_count; i++) {
        const KeyEffect *effect = &sensitivity->effects[i];
        if (text_same(effect->key->name, key) && text_same(effect->key->section, section))
            return effect;
    }
    return NULL;
}

void sensitivity_clear(Sensitivity *sensitivity)
{
    background_stop(&sensitivity->background);
    for (int i = 0; i < sensitivity->trial_count; i++)
        trial_free(&sensitivity->trials[i]);
    for (int i = 0; i < sensitivity->trial_count; i += sensitivity->bot_count)
        design_free((Design *)sensitivity->trials[i].design);
    free(sensitivity->keys);
    free(sensitivity->low_trials);
    free(sensitivity->trials);
    free(sensitivity->effects);
    free(sensitivity->left_out);
    *sensitivity = (Sensitivity){.background = sensitivity->background};
}

void sensitivity_free(Sensitivity *sensitivity)
{
    sensitivity_clear(sensitivity);
    background_free(&sensitivity->background);
}
