/* Builds until the player is stressed or the ladder ends, holds that peak, then gives a rest. */
#include "base/maths.h"
#include "ramp/rule.h"

typedef struct {
    double build_seconds;
    double peak_seconds;
    double relax_seconds;
    double stress_limit;
    double stress_fade;
} DirectorSettings;

typedef enum { PHASE_BUILD, PHASE_PEAK, PHASE_RELAX } Phase;

typedef struct {
    Phase phase;
    int frames; /* in this phase */
    bool peaked_by_stress;
    double stress;   /* in misses */
    double position; /* unrounded, so that no error builds up over a thousand small steps */
} DirectorState;

static const Option director_options[] = {
    {OPTION(DirectorSettings, build_seconds), .fallback = "20", .min = 0.1, .max = 3600, .step = 1,
     .unit = "s", .help = "For director: the time that it takes to climb from start to the top."},
    {OPTION(DirectorSettings, peak_seconds), .fallback = "4", .max = 3600, .step = 1, .unit = "s",
     .help = "For director: how long it holds the peak."},
    {OPTION(DirectorSettings, relax_seconds), .fallback = "12", .max = 3600, .step = 1, .unit = "s",
     .help = "For director: the rest. It falls back to start in the first quarter of it."},
    {OPTION(DirectorSettings, stress_limit), .fallback = "1.5", .min = 0.1, .max = 1000,
     .step = 0.5, .unit = "misses",
     .help = "For director: stress above this ends the climb. Each miss adds 1."},
    {OPTION(DirectorSettings, stress_fade), .fallback = "0.05", .max = 1000, .step = 0.01,
     .unit = "misses/s", .help = "For director: how fast stress fades."},
    {0},
};

static void enter_phase(DirectorState *state, Phase phase)
{
    state->phase = phase;
    state->frames = 0;
}

static double levels_a_second(const Ladder *ladder)
{
    const DirectorSettings *settings = (const DirectorSettings *)ladder->settings;
    return fmax(1, ladder->level_count - ladder->difficulty->start) / settings->build_seconds;
}

static double director_after_attempt(Player *player, const Ladder *ladder, bool hit)
{
    const DirectorSettings *settings = (const DirectorSettings *)ladder->settings;
    DirectorState *state = (DirectorState *)&player->state;
    state->stress += !hit;
    if (state->phase == PHASE_BUILD && snap(state->stress) > settings->stress_limit) {
        enter_phase(state, PHASE_PEAK);
        state->peaked_by_stress = true;
    }
    return player->position;
}

static void build(DirectorState *state, const Ladder *ladder)
{
    state->position += levels_a_second(ladder) / ladder->fps;
    if (snap(state->position) >= ladder->level_count)
        enter_phase(state, PHASE_PEAK);
}

static void relax(DirectorState *state, const Ladder *ladder)
{
    const DirectorSettings *settings = (const DirectorSettings *)ladder->settings;
    int length = round_int(settings->relax_seconds * ladder->fps);
    double falls_left = fmax(1, length / 4.0 - state->frames + 1);
    state->position -= fmax(0, state->position - ladder->difficulty->start) / falls_left;
    if (state->frames >= length)
        *state = (DirectorState){.phase = PHASE_BUILD, .position = state->position};
}

static double director_after_frame(Player *player, const Ladder *ladder)
{
    const DirectorSettings *settings = (const DirectorSettings *)ladder->settings;
    DirectorState *state = (DirectorState *)&player->state;
    if (snap(state->position) != player->position)
        state->position = player->position;
    state->stress = fmax(0, state->stress - settings->stress_fade / ladder->fps);
    state->frames++;
    if (state->phase == PHASE_BUILD)
        build(state, ladder);
    else if (state->phase == PHASE_RELAX)
        relax(state, ladder);
    else if (state->frames >= round_int(settings->peak_seconds * ladder->fps))
        enter_phase(state, PHASE_RELAX);
    return state->position;
}

static const char *director_phase(const Player *player)
{
    static const char *const names[] = {"Build", "Peak", "Relax"};
    const DirectorState *state = (const DirectorState *)&player->state;
    return names[state->phase];
}

static double director_sudden_climb(const Ladder *ladder, int level)
{
    (void)level;
    return SUDDEN * levels_a_second(ladder);
}

static Sentence director_explain(const Ladder *ladder)
{
    const DirectorSettings *settings = (const DirectorSettings *)ladder->settings;
    return sentence("It builds until misses stress you, peaks for %.4g s, then relaxes for %.4g s.",
                    settings->peak_seconds, settings->relax_seconds);
}

static Sentence director_explain_phase(const Player *player, const Ladder *ladder)
{
    const DirectorSettings *settings = (const DirectorSettings *)ladder->settings;
    const DirectorState *state = (const DirectorState *)&player->state;
    if (state->phase == PHASE_BUILD)
        return sentence("Build: it climbs until stress passes %.4g. A miss adds 1.",
                        settings->stress_limit);
    if (state->phase == PHASE_RELAX)
        return sentence("Relax: it falls back for a rest, then builds again.");
    if (state->peaked_by_stress)
        return sentence("Peak: stress passed %.4g, so it holds at %.2f.", settings->stress_limit,
                        player->position);
    return sentence("Peak: the ladder ended, so it holds at the top.");
}

static Sentence director_explain_next(const Player *player, const Ladder *ladder, double *share)
{
    const DirectorSettings *settings = (const DirectorSettings *)ladder->settings;
    const DirectorState *state = (const DirectorState *)&player->state;
    if (state->phase == PHASE_BUILD) {
        *share = fmin(1, state->stress / settings->stress_limit);
        return sentence("Build, stress %.1f", state->stress);
    }
    double length = state->phase == PHASE_PEAK ? settings->peak_seconds : settings->relax_seconds;
    double left = fmax(0, length - (double)state->frames / ladder->fps);
    *share = left > 0 ? left / length : 0;
    return sentence("%s, %.0f s left", director_phase(player), ceil(left));
}

const Rule director_rule = {
    .options = director_options,
    .reads_start = true,
    .after_attempt = director_after_attempt,
    .after_frame = director_after_frame,
    .phase = director_phase,
    .smooth = true,
    .sudden_climb = director_sudden_climb,
    .unreachable_advice = "lower difficulty.build_seconds, or allow more seconds",
    .explain = director_explain,
    .explain_phase = director_explain_phase,
    .explain_next = director_explain_next,
};

/* In JavaScript:
#phaseFrames = 0;
#stress = 0.0; // in misses
#exact = 0.0; // the position unrounded, so that no error builds up over many small steps

#afterAttempt(wasHit) {
  if (!wasHit) {
    this.#stress += 1;
  }
  if (this.phase === "Build" && snap(this.#stress) > difficulty.stress_limit) {
    this.#enter("Peak");
  }
  return this.position;
}

#afterFrame() {
  if (snap(this.#exact) !== this.position) {
    this.#exact = this.position;
  }
  this.#stress = Math.max(0.0, this.#stress - difficulty.stress_fade / fps);
  this.#phaseFrames += 1;
  if (this.phase === "Build") {
    const climb = Math.max(1.0, levels.length - difficulty.start);
    this.#exact += climb / difficulty.build_seconds / fps;
    if (snap(this.#exact) >= levels.length) {
      this.#enter("Peak");
    }
  } else if (this.phase === "Relax") {
    const length = round(difficulty.relax_seconds * fps);
    const fallsLeft = Math.max(1.0, length / 4.0 - this.#phaseFrames + 1);
    this.#exact -= Math.max(0.0, this.#exact - difficulty.start) / fallsLeft;
    if (this.#phaseFrames >= length) {
      this.#enter("Build");
      this.#stress = 0.0;
    }
  } else if (this.#phaseFrames >= round(difficulty.peak_seconds * fps)) {
    this.#enter("Relax");
  }
  return this.#exact;
}

#enter(nextPhase) {
  this.phase = nextPhase;
  this.#phaseFrames = 0;
}
*/
