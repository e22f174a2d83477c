/* What a game of targeting shows of its player. */
#include "modes/targeting/targeting.h"

enum { MEASURE_BEARING = MEASURE_OWN, MEASURE_RANGE, MEASURE_FLATNESS, MEASURE_PACE };

/* Where the flat map is this many degrees out, a shot shows which of the two was followed. */
static const double telling_degrees = 15;

Course flat_map_course(Location from, Location to)
{
    double east = bearing_turn(from.lon, to.lon) * cos(radians((from.lat + to.lat) / 2));
    double north = to.lat - from.lat;
    double km = radians(sqrt(east * east + north * north)) * EARTH_RADIUS_KM;
    return (Course){snap(km / 1000) * 1000, snap(degrees(atan2(east, north)))};
}

static void note_shot(const TargetingState *state, Measures *measures)
{
    Course truth = state->target.course;
    Course flat = flat_map_course(state->home, world_cities[state->target.city].location);
    double turn = bearing_turn(truth.bearing, state->shot.course.bearing);
    double flat_turn = bearing_turn(truth.bearing, flat.bearing);
    measure_add(measures, MEASURE_ERROR, fmin(state->shot.km_off / truth.km, 1) + 0.01);
    measure_add(measures, MEASURE_RANGE,
                fmin(snap(fabs(log(state->shot.course.km / truth.km))), 1) + 0.01);
    if (state->try_number == 1 && fabs(flat_turn) >= telling_degrees)
        measure_add(measures, MEASURE_FLATNESS, 2 + clamp(turn / flat_turn, -1, 2));
    else
        measure_add(measures, MEASURE_BEARING, fmin(fabs(turn), 60) + 1);
}

static void watch(void *notes, const Game *game, const Design *design, Measures *measures)
{
    ShotStage *last_stage = notes;
    const TargetingState *state = targeting_state(game);
    if (state->stage == *last_stage)
        return;
    if (state->stage == STAGE_RANGE)
        measure_add(measures, MEASURE_PACE, game_since(game, design, state->try_frame) + 0.01);
    if (state->stage == STAGE_FLIGHT)
        note_shot(state, measures);
    *last_stage = state->stage;
}

const ModeMeasures targeting_measures = {
    .traits = {TRAIT_TIMING, TRAIT_MISJUDGEMENT, TRAIT_PRESSES, TRAIT_THINKING, TRAIT_FLAT_MAP},
    .trait_count = 5,
    .style = {[MEASURE_ERROR] = 0.05,
              [MEASURE_BEARING] = 0.1,
              [MEASURE_RANGE] = 0.1,
              [MEASURE_FLATNESS] = 0.03,
              [MEASURE_PACE] = 0.02},
    .sample_frames = 80000,
    .notes_size = sizeof(ShotStage),
    .watch = watch,
};
