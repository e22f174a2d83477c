#include <string.h>

#include "modes/targeting/targeting.h"

enum { CITIES_BORROWED = 6 };

static const double flight_seconds = 1.2;

/* A held or doubled Space must not rush through the stage that it has just opened. */
static const double settle_seconds = 0.15;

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
double gauge_km(const Battery *battery, double share)
{
    return snap(battery->gauge_low * pow(battery->gauge_high / battery->gauge_low, share) / 1000) *
           1000;
}

double gauge_share_of(const Battery *battery, double km)
{
    return snap(log(km / battery->gauge_low) / log(battery->gauge_high / battery->gauge_low));
}

double ring_points(const TargetingSettings *settings, int ring)
{
    const double points[RINGS + 1] = {0,
                                      settings->ring_1_points,
                                      settings->ring_2_points,
                                      settings->ring_3_points,
                                      settings->ring_4_points,
                                      settings->ring_5_points};
    return points[ring];
}

double flight_progress(const Game *game, const Design *design)
{
    const Battery *battery = battery_of(game);
    if (battery->stage != STAGE_FLIGHT)
        return 1;
    return fmin(1, game_since(game, design, battery->stage_frame) / flight_seconds);
}

void targeting_start(Game *game, const Design *design)
{
    (void)design;
    memset(game->field, 0, sizeof(Battery));
}

static int count_unused(const Battery *battery, const Atlas *atlas, TargetSpan span)
{
    int count = 0;
    for (int i = span.first; i < span.end; i++)
        count += !battery->used[atlas->targets[i].city];
    return count;
}

/* Widens a band that has no city left, each time towards the city nearest to it. */
static TargetSpan borrow_cities(Battery *battery, const Atlas *atlas, TargetSpan span, Point edges)
{
    if (count_unused(battery, atlas, (TargetSpan){0, atlas->target_count}) < CITIES_BORROWED)
        memset(battery->used, 0, sizeof battery->used);
    for (int found = count_unused(battery, atlas, span); found < CITIES_BORROWED;) {
        bool inward = span.end == atlas->target_count ||
                      (span.first > 0 && edges.x - atlas->targets[span.first - 1].course.km <
                                             atlas->targets[span.end].course.km - edges.y);
        int added = inward ? --span.first : span.end++;
        found += !battery->used[atlas->targets[added].city];
    }
    return span;
}

static const Target *draw_target(const Battery *battery, const Atlas *atlas, TargetSpan span,
                                 double draw)
{
    double total = 0;
    for (int i = span.first; i < span.end; i++)
        total += battery->used[atlas->targets[i].city] ? 0 : atlas->targets[i].fame;
    const Target *chosen = &atlas->targets[span.first];
    double left = draw * total;
    for (int i = span.first; i < span.end && left >= 0; i++) {
        if (!battery->used[atlas->targets[i].city]) {
            chosen = &atlas->targets[i];
            left -= chosen->fame;
        }
    }
    return chosen;
}

static void enter(Battery *battery, const Game *game, ShotStage stage)
{
    battery->stage = stage;
    battery->stage_frame = game->frame;
}

static void begin_try(Battery *battery, const Game *game)
{
    enter(battery, game, STAGE_BEARING);
    battery->try_frame = game->frame;
    battery->try_number = game_player(game)->tries_used + 1;
}

void targeting_begin_turn(Game *game, const Design *design)
{
    const Atlas *atlas = &((const TargetingSettings *)design->settings)->atlas;
    Battery *battery = (Battery *)game->field;
    battery->level = game->levers.level;
    TargetSpan span = atlas_band(atlas, design, battery->level);
    battery->borrowed = count_unused(battery, atlas, span) == 0;
    if (battery->borrowed)
        span = borrow_cities(battery, atlas, span, band_edges(design, battery->level));

    battery->target = *draw_target(battery, atlas, span, random_unit(&game->spawns));
    battery->used[battery->target.city] = true;
    battery->home = atlas->home;
    battery->gauge_low = atlas->targets[span.first].course.km / 2;
    battery->gauge_high = fmin(HALF_WAY_ROUND_KM, atlas->targets[span.end - 1].course.km * 1.6);
    battery->bearing = 0;
    battery->shot = (Shot){0};

    battery->turns_begun++;
    begin_try(battery, game);
}

/* From another home, or in another band, the target would make no sense. */
void targeting_adapt(Game *game, const Design *design)
{
    const Atlas *atlas = &((const TargetingSettings *)design->settings)->atlas;
    Battery *battery = (Battery *)game->field;
    bool moved = atlas->home.lat != battery->home.lat || atlas->home.lon != battery->home.lon;
    battery->level = min_int(battery->level, design->level_count - 1);
    if (game_over(game))
        return;
    if (moved && battery->stage == STAGE_RESULT)
        game_next_attempt(game, design);
    moved = atlas->home.lat != battery->home.lat || atlas->home.lon != battery->home.lon;
    if (!game_over(game) &&
        (moved || (battery->stage <= STAGE_RANGE && battery->level != game->levers.level)))
        targeting_begin_turn(game, design);
}

static double hit_km(const Game *game, const Design *design)
{
    const TargetingSettings *settings = design->settings;
    return battery_of(game)->target.course.km * settings->hit_share * game->levers.window;
}

static void fire(Game *game, const Design *design, Battery *battery, double age_ms)
{
    const TargetingSettings *settings = design->settings;
    double swept =
        battery->gauge - targeting_sweep(design, &game->levers) * age_ms * design->game.fps / 1000;
    Shot shot = {.fired = true,
                 .course = {gauge_km(battery, gauge_share(swept)), battery->bearing}};
    shot.landing = globe_travel(battery->home, shot.course);
    shot.km_off = globe_course(shot.landing, world_cities[battery->target.city].location).km;
    shot.hit_km = hit_km(game, design);
    if (shot.km_off <= shot.hit_km)
        shot.ring = clamp_int((int)ceil(shot.km_off / shot.hit_km * RINGS - 1e-9), 1, RINGS);
    shot.points = settings->scoring == SCORING_INVERSE
                      ? settings->inverse_points / fmax(1, shot.km_off)
                      : ring_points(settings, shot.ring);
    battery->shot = shot;
    enter(battery, game, STAGE_FLIGHT);
}

static void land(Game *game, const Design *design, Battery *battery)
{
    Shot *shot = &battery->shot;
    shot->paid =
        shot->ring ? game_hit(game, design, shot->points) : game_miss(game, design, shot->points);
    enter(battery, game, STAGE_RESULT);
}

static void go_on(Game *game, const Design *design, Battery *battery)
{
    int turns_begun = battery->turns_begun;
    game_next_attempt(game, design);
    if (!game_over(game) && battery->turns_begun == turns_begun)
        begin_try(battery, game);
}

static void confirm(Game *game, const Design *design, Battery *battery, double age_ms)
{
    const TargetingSettings *settings = design->settings;
    if (battery->stage_frame > 0 && game_since(game, design, battery->stage_frame) < settle_seconds)
        return;
    switch (battery->stage) {
    case STAGE_BEARING:
        battery->gauge = settings->sweep > 0 ? 0 : 0.5;
        enter(battery, game, STAGE_RANGE);
        break;
    case STAGE_RANGE:
        fire(game, design, battery, age_ms);
        break;
    case STAGE_FLIGHT:
        land(game, design, battery);
        break;
    case STAGE_RESULT:
        go_on(game, design, battery);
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
    Battery *battery = (Battery *)game->field;
    bool pointing = action.kind == ACT_POINT;
    if (action.kind == ACT_FIRE) {
        confirm(game, design, battery, action.age_ms);
    } else if (battery->stage == STAGE_BEARING) {
        double bearing =
            pointing ? action.x : battery->bearing + notches_for(action.kind, COARSE_DEGREES);
        battery->bearing = (round_int(bearing) % 360 + 360) % 360;
    } else if (battery->stage == STAGE_RANGE && settings->sweep == 0) {
        double moved = gauge_share(battery->gauge) +
                       (double)notches_for(action.kind, COARSE_NOTCHES) / GAUGE_NOTCHES;
        battery->gauge = clamp(pointing ? action.x : moved, 0, 1);
    }
}

void targeting_step(Game *game, const Design *design)
{
    const TargetingSettings *settings = design->settings;
    Battery *battery = (Battery *)game->field;
    if (battery->stage == STAGE_RANGE)
        battery->gauge += targeting_sweep(design, &game->levers);

    if (battery->stage <= STAGE_RANGE) {
        if (game->frame - battery->try_frame >
            game->levers.gap + game->lag_ms * design->game.fps / 1000) {
            battery->shot = (Shot){.hit_km = hit_km(game, design)};
            land(game, design, battery);
        }
    } else if (battery->stage == STAGE_FLIGHT) {
        if (flight_progress(game, design) >= 1)
            land(game, design, battery);
    } else if (game_since(game, design, battery->stage_frame) >= settings->result_seconds) {
        go_on(game, design, battery);
    }
}
