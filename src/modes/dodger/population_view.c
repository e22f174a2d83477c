/* The model view: the population of a field with no player, as it builds up. */
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "canvas/draw.h"
#include "modes/dodger/dodger.h"

enum { MODEL_SECONDS = 120, MANY_RUNS = 1000, FAST_FORWARD = 16, EARLY_SECONDS = 40 };

/* The many runs get a few hundredths of a core, whatever the design, so that keys are answered. */
static const double spawns_a_second = 2e6;
static const double longest_slice_seconds = 0.1;

typedef struct {
    Population one;
    Population many;
    double seconds; /* of the one run, shown so far */
    double spawns_allowed;
    bool fast;
    bool held;
    bool shows_mean;
} Model;

static void run_once(Model *model, const Design *design, uint32_t seed)
{
    model->one = population_new(model->many.levers, MODEL_SECONDS, seed);
    population_add_runs(&model->one, design, 1);
    model->seconds = 0;
}

static void *model_open(const Design *design, double position, uint32_t seed)
{
    Model *model = memory_new(1, sizeof *model);
    model->many = population_new(levers_at(design, position), MODEL_SECONDS, seed);
    run_once(model, design, seed);
    return model;
}

static void model_close(void *view)
{
    Model *model = view;
    population_free(&model->one);
    population_free(&model->many);
    free(model);
}

static void toggle_fast(void *view, const Design *design)
{
    (void)design;
    Model *model = view;
    model->fast = !model->fast;
    model->held = false;
}

static void toggle_mean(void *view, const Design *design)
{
    (void)design;
    Model *model = view;
    model->shows_mean = !model->shows_mean;
}

static void toggle_held(void *view, const Design *design)
{
    (void)design;
    Model *model = view;
    model->held = !model->held;
}

static void new_run(void *view, const Design *design)
{
    Model *model = view;
    model->shows_mean = model->held = false;
    population_free(&model->one);
    run_once(model, design, model->one.seed + 1);
}

static const ViewKey model_keys[] = {
    {"fast_forward", "f", "faster", toggle_fast},
    {"mean", "a", "average", toggle_mean},
    {"new_run", "n", "new run", new_run},
    {"hold", "Space p", "pause", toggle_held},
    {0},
};

static bool model_advance(void *view, const Design *design, double seconds)
{
    Model *model = view;
    if (!model->shows_mean) {
        if (!model->held)
            model->seconds =
                fmin(MODEL_SECONDS, model->seconds + seconds * (model->fast ? FAST_FORWARD : 1));
        return !model->held && model->seconds < MODEL_SECONDS;
    }
    Population *many = &model->many;
    double spawns = fmax(1, population_spawns(many, design));
    model->spawns_allowed = fmin(model->spawns_allowed + seconds * spawns_a_second,
                                 fmax(spawns, longest_slice_seconds * spawns_a_second));
    /* The first few come singly, so that the mean can be seen to settle. */
    int runs = min_int((int)(model->spawns_allowed / spawns),
                       min_int(1 + many->runs / 4, MANY_RUNS - many->runs));
    model->spawns_allowed -= runs * spawns;
    population_add_runs(many, design, runs);
    return model->many.runs < MANY_RUNS;
}

/* The largest fall from an earlier peak, early in the run. */
static double deepest_dip(const Population *population, int last_sample)
{
    double peak = 0;
    double dip = 0;
    for (int sample = 0; sample <= min_int(last_sample, EARLY_SECONDS * SAMPLES_A_SECOND);
         sample++) {
        peak = fmax(peak, population_total(population, sample));
        dip = fmax(dip, peak - population_total(population, sample));
    }
    return dip;
}

static void draw_summary(Area area, const Model *model, const Population *population,
                         const Design *design, int sample)
{
    double total = population_total(population, sample);
    double slow = population_mean(population, sample, SLOW_HORIZONTAL) +
                  population_mean(population, sample, SLOW_VERTICAL);
    int x = population == &model->many ? draw_format(area, 0, 0, BOLD, "Mean of %d run%s",
                                                     population->runs, plural(population->runs))
                                       : draw_format(area, 0, 0, BOLD, "One run%s",
                                                     model->held   ? ", paused"
                                                     : model->fast ? ", fast"
                                                                   : "");
    draw_format(area, x, 0, INK_PLAIN, " at %d s: Population %.*f, expected %.1f, %.0f%% slow",
                sample / SAMPLES_A_SECOND, population == &model->many, total,
                population_expected(population, design, sample),
                total > 0 ? 100 * slow / total : 0);
}

static Sentence lesson_of(bool of_mean, double dip)
{
    if (of_mean)
        return sentence("The mean's deepest dip in the first %d s is %.1f dots. So a dip in one "
                        "run is no part of the design: dots left together by chance.",
                        EARLY_SECONDS, dip);
    return sentence(
        "Dots come at a steady rate, but slow ones stay longer, so they pile up. Deepest "
        "dip in the first %d s: %.0f dot%s. Chance? See the average of many runs.",
        EARLY_SECONDS, dip, plural(dip));
}

static void model_draw(const void *view, const Design *design, Area area)
{
    const Model *model = view;
    bool of_mean = model->shows_mean && model->many.runs > 0;
    const Population *population = of_mean ? &model->many : &model->one;
    int sample = of_mean ? population->sample_count - 1 : (int)(model->seconds * SAMPLES_A_SECOND);
    draw_summary(area_take_top(&area, 1), model, population, design, sample);
    if (area.height > 14)
        draw_wrapped(area_take_bottom(&area, area.width < 72 ? 4 : 2), 0, INK_PLAIN,
                     lesson_of(of_mean, deepest_dip(population, sample)).text);

    Chart chart = {0};
    population_chart(population, design, sample, &chart);
    chart.y_reach = 1.25 * dots_expected_total(design->settings, &population->levers,
                                               MODEL_SECONDS * design->game.fps);
    draw_labelled_plot(area, &chart);
    chart_free(&chart);
}

const ModeView dodger_model = {
    .title = "Model: the field with no player",
    .keys = model_keys,
    .open = model_open,
    .close = model_close,
    .advance = model_advance,
    .draw = model_draw,
};
