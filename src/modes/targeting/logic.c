#include <string.h>

#include "modes/targeting/targeting.h"

enum { CITIES_BORROWED = 6 };

static const double flight_seconds = 1.2;

/* A held or doubled Space must not rush through the stage that it has just opened. */
static const double settle_seconds = 0.15;

/* A Space this soon after the clock ended a stage was meant for that stage, and not for the next.
 */
static const double late_press_seconds = 0.5;

double targeting_sweep(const Design *design, const Levers *levers)
{
    const TargetingSettings *settings = design->settings;
    return settings->sweep * levers->speed / design->game.fps;
}

double gauge_share(double swept)
{
    double phase = fmod(fmax(0, swept), 2);
    return phase <= 1 ? phase : 2 - phase;
}

/* The scale is logarithmic, so a slip of the finger costs the same share at any range. */
double gauge_km(const TargetingState *state, double share)
{
    return snap(state->gauge_low * pow(state->gauge_high / state->gauge_low, share) / 1000) * 1000;
}

double gauge_share_of(const TargetingState *state, double km)
{
    return snap(log(km / state->gauge_low) / log(state->gauge_high / state->gauge_low));
}

double flight_progress(const Game *game, const Design *design)
{
    const TargetingState *state = targeting_state(game);
    if (state->stage != STAGE_FLIGHT)
        return 1;
    return clamp(game_since(game, design, state->stage_frame) / flight_seconds, 0, 1);
}

static int count_unused(const TargetingState *state, const Atlas *atlas, TargetSpan span)
{
    int count = 0;
    for (int i = span.first; i < span.end; i++)
        count += !state->used[atlas->targets[i].city];
    return count;
}

/* Widens a band that has no city left, each time towards the city nearest to it. */
static TargetSpan borrow_cities(TargetingState *state, const Atlas *atlas, TargetSpan span,
                                Point edges)
{
    if (count_unused(state, atlas, (TargetSpan){0, atlas->target_count}) < CITIES_BORROWED)
        memset(state->used, 0, sizeof state->used);
    for (int found = count_unused(state, atlas, span); found < CITIES_BORROWED;) {
        bool inward = span.end == atlas->target_count ||
                      (span.first > 0 && edges.x - atlas->targets[span.first - 1].course.km <
                                             atlas->targets[span.end].course.km - edges.y);
        int added = inward ? --span.first : span.end++;
        found += !state->used[atlas->targets[added].city];
    }
    return span;
}

static const Target *draw_target(const TargetingState *state, const Atlas *atlas, TargetSpan span,
                                 double draw)
{
    double total = 0;
    for (int i = span.first; i < span.end; i++)
        total += state->used[atlas->targets[i].city] ? 0 : atlas->targets[i].fame;
    const Target *chosen = &atlas->targets[span.first];
    double left = draw * total;
    for (int i = span.first; i < span.end && left >= 0; i++) {
        if (!state->used[atlas->targets[i].city]) {
            chosen = &atlas->targets[i];
            left -= chosen->fame;
        }
    }
    return chosen;
}

static void enter(TargetingState *state, const Game *game, ShotStage stage)
{
    state->stage = stage;
    state->stage_frame = game->frame;
}

static void begin_try(TargetingState *state, const Game *game)
{
    enter(state, game, STAGE_BEARING);
    state->try_frame = game->frame;
    state->try_number = game_player(game)->tries_used + 1;
}

void targeting_begin_turn(Game *game, const Design *design)
{
    const Atlas *atlas = &((const TargetingSettings *)design->settings)->atlas;
    TargetingState *state = (TargetingState *)game->field;
    state->level = game->levers.level;
    TargetSpan span = atlas_band(atlas, design, state->level);
    state->borrowed = count_unused(state, atlas, span) == 0;
    if (state->borrowed)
        span = borrow_cities(state, atlas, span, band_edges(design, state->level));

    state->target = *draw_target(state, atlas, span, random_unit(&game->spawns));
    state->used[state->target.city] = true;
    state->home = atlas->home;
    state->gauge_low = atlas->targets[span.first].course.km / 2;
    state->gauge_high = fmin(HALF_WAY_ROUND_KM, atlas->targets[span.end - 1].course.km * 1.6);
    state->bearing = 0;
    state->shot = (Shot){0};

    state->turns_begun++;
    begin_try(state, game);
}

/* From another home, or in another band, the target would make no sense. */
void targeting_adapt(Game *game, const Design *design)
{
    const Atlas *atlas = &((const TargetingSettings *)design->settings)->atlas;
    TargetingState *state = (TargetingState *)game->field;
    bool moved = atlas->home.lat != state->home.lat || atlas->home.lon != state->home.lon;
    state->level = min_int(state->level, design->level_count - 1);
    if (game_over(game))
        return;
    if (moved && state->stage == STAGE_RESULT)
        game_next_attempt(game, design);
    moved = atlas->home.lat != state->home.lat || atlas->home.lon != state->home.lon;
    if (!game_over(game) &&
        (moved || (state->stage <= STAGE_RANGE && state->level != game->levers.level)))
        targeting_begin_turn(game, design);
}

static double hit_km(const Game *game, const Design *design)
{
    const TargetingSettings *settings = design->settings;
    return targeting_state(game)->target.course.km * settings->hit_share * game->levers.window;
}

static void fire(Game *game, const Design *design, TargetingState *state, double subframe)
{
    const TargetingSettings *settings = design->settings;
    double swept = state->gauge + targeting_sweep(design, &game->levers) * subframe;
    Shot shot = {.fired = true, .course = {gauge_km(state, gauge_share(swept)), state->bearing}};
    Location landing = globe_travel(state->home, shot.course);
    shot.km_off = globe_course(landing, world_cities[state->target.city].location).km;
    shot.hit_km = hit_km(game, design);
    if (shot.km_off <= shot.hit_km)
        shot.ring = clamp_int((int)ceil(shot.km_off / shot.hit_km * RINGS - 1e-9), 1, RINGS);
    shot.points = settings->scoring == SCORING_INVERSE
                      ? settings->inverse_points / fmax(1, shot.km_off)
                      : settings->ring_points[shot.ring];
    state->shot = shot;
    enter(state, game, STAGE_FLIGHT);
}

/* Whichever of the two errors, across the line of fire and along it, is the greater. */
static ShotFault fault_of(const Shot *shot, Course wanted)
{
    if (!shot->fired)
        return FAULT_TIMEOUT;
    double turn = radians(bearing_turn(wanted.bearing, shot->course.bearing));
    double across = snap(fabs(turn * sin(wanted.km / EARTH_RADIUS_KM))) * EARTH_RADIUS_KM;
    double along = shot->course.km - wanted.km;
    return across > fabs(along) ? FAULT_WIDE : along < 0 ? FAULT_SHORT : FAULT_LONG;
}

static void land(Game *game, const Design *design, TargetingState *state)
{
    Shot *shot = &state->shot;
    if (!shot->ring && !game_can_miss(game))
        return;
    shot->paid =
        shot->ring ? game_hit(game, design, shot->points) : game_miss(game, design, shot->points);
    if (!shot->ring)
        state->last_miss = fault_of(shot, state->target.course);
    enter(state, game, STAGE_RESULT);
}

static void go_on(Game *game, const Design *design, TargetingState *state)
{
    int turns_begun = state->turns_begun;
    game_next_attempt(game, design);
    if (!game_over(game) && state->turns_begun == turns_begun)
        begin_try(state, game);
}

static void confirm(Game *game, const Design *design, TargetingState *state, double subframe)
{
    const TargetingSettings *settings = design->settings;
    if (state->stage_frame > 0 && game_since(game, design, state->stage_frame) < settle_seconds)
        return;
    if (state->clock_frame > 0 && state->clock_frame == state->stage_frame &&
        game_since(game, design, state->clock_frame) < late_press_seconds)
        return;
    switch (state->stage) {
    case STAGE_BEARING:
        state->gauge = settings->sweep > 0 ? 0 : 0.5;
        enter(state, game, STAGE_RANGE);
        break;
    case STAGE_RANGE:
        fire(game, design, state, subframe);
        break;
    case STAGE_FLIGHT:
        land(game, design, state);
        break;
    case STAGE_RESULT:
        go_on(game, design, state);
        break;
    }
}

static int notches_for(ActionKind kind, int coarse)
{
    return kind == ACT_LEFT    ? -coarse
           : kind == ACT_RIGHT ? coarse
                               : (kind == ACT_UP) - (kind == ACT_DOWN);
}

void targeting_act(Game *game, const Design *design, Action action)
{
    const TargetingSettings *settings = design->settings;
    TargetingState *state = (TargetingState *)game->field;
    bool pointing = action.kind == ACT_POINT;
    if (action.kind == ACT_FIRE) {
        confirm(game, design, state, action.subframe);
    } else if (state->stage == STAGE_BEARING) {
        double bearing =
            pointing ? action.x : state->bearing + notches_for(action.kind, COARSE_DEGREES);
        state->bearing = (round_int(bearing) % 360 + 360) % 360;
    } else if (state->stage == STAGE_RANGE && settings->sweep == 0) {
        double moved = gauge_share(state->gauge) +
                       (double)notches_for(action.kind, COARSE_NOTCHES) / GAUGE_NOTCHES;
        state->gauge = clamp(pointing ? action.x : moved, 0, 1);
    }
}

void targeting_step(Game *game, const Design *design)
{
    const TargetingSettings *settings = design->settings;
    TargetingState *state = (TargetingState *)game->field;
    ShotStage before = state->stage;
    if (state->stage == STAGE_RANGE)
        state->gauge += targeting_sweep(design, &game->levers);

    if (state->stage <= STAGE_RANGE) {
        if (game->frame - state->try_frame > game->levers.gap && game_can_miss(game)) {
            state->shot = (Shot){.hit_km = hit_km(game, design)};
            land(game, design, state);
        }
    } else if (state->stage == STAGE_FLIGHT) {
        if (flight_progress(game, design) >= 1)
            land(game, design, state);
    } else if (game_since(game, design, state->stage_frame) >= settings->result_seconds) {
        go_on(game, design, state);
    }
    if (state->stage != before)
        state->clock_frame = game->frame;
}
