#include <string.h>

#include "base/maths.h"
#include "modes/rhythm/rhythm.h"

enum { BEATS_IN_BAR = 4, PLAYS_OF_PHRASE = 2 };

/* A press within this many Okay windows was meant for the note, and is not a second miss. */
static const double near_windows = 2;

static Note *note_at(Track *track, int number)
{
    return &track->notes[(unsigned)number % MOST_THINGS];
}

int rhythm_frames_per_move(const Design *design, const Levers *levers)
{
    const RhythmSettings *settings = design->settings;
    return max_int(1, round_int(settings->frames_per_move / levers->speed));
}

/* The division is slow, and its answer seldom changes. */
static int present_reload(const Game *game, const Design *design)
{
    const RhythmSettings *settings = design->settings;
    const Track *track = track_of(game);
    bool holds = game->levers.speed == track->reload_speed &&
                 settings->frames_per_move == track->reload_base;
    return holds ? track->reload : rhythm_frames_per_move(design, &game->levers);
}

double rhythm_arrival(const Game *game, const Design *design, const Note *note)
{
    const Track *track = track_of(game);
    if (note->arrived)
        return note->arrived;
    double later_moves = note->arrives - track->travel - 1;
    return game->frame + track->timer + later_moves * present_reload(game, design);
}

void rhythm_start(Game *game, const Design *design)
{
    Track *track = (Track *)game->field;
    memset(track, 0, offsetof(Track, notes));
    track->timer = rhythm_frames_per_move(design, &game->levers);
    for (int lane = 0; lane < LANES; lane++) {
        track->pressed[lane] = -INFINITY;
        track->lit[lane] = -1;
    }
}

static void judge(Game *game, const Design *design, int lane, Grade grade, double late_ms)
{
    const RhythmSettings *settings = design->settings;
    const double points[] = {[GRADE_PERFECT] = settings->perfect_points,
                             [GRADE_GOOD] = settings->good_points,
                             [GRADE_OKAY] = settings->okay_points};
    Track *track = (Track *)game->field;
    double paid =
        grade <= GRADE_OKAY ? game_hit(game, design, points[grade]) : game_miss(game, design, 0);
    track->grades[grade]++;
    track->verdicts[lane] = (Verdict){grade, game->frame, late_ms, paid};
    track->last_lane = lane;
}

static Grade grade_for(const RhythmSettings *settings, double window, double late_ms)
{
    double off = fabs(late_ms) - 1e-9;
    if (off <= settings->perfect_ms * window)
        return GRADE_PERFECT;
    if (off <= settings->good_ms * window)
        return GRADE_GOOD;
    if (off <= settings->okay_ms * window)
        return GRADE_OKAY;
    return off <= settings->okay_ms * window * near_windows ? GRADE_MISTIMED : GRADE_STRAY;
}

typedef struct {
    Note *note;
    double late_ms;
} Match;

/* The note in `lane`, with this grade so far, that arrives nearest to frame `seen`. */
static Match nearest_note(Game *game, const Design *design, int lane, Grade grade, double seen)
{
    Track *track = (Track *)game->field;
    Match best = {NULL, INFINITY};
    int first = grade == GRADE_NONE ? track->first_open : max_int(0, track->first_open - 2 * LANES);
    for (int number = first; number < track->spawned; number++) {
        Note *note = note_at(track, number);
        if (note->lane != lane || note->grade != grade)
            continue;
        double late_ms = (seen - rhythm_arrival(game, design, note)) * 1000 / design->game.fps;
        if (fabs(late_ms) < fabs(best.late_ms))
            best = (Match){note, late_ms};
        if (late_ms < 0)
            break;
    }
    return best;
}

static void press(Game *game, const Design *design, int lane, double seen)
{
    const RhythmSettings *settings = design->settings;
    Track *track = (Track *)game->field;
    Match open = nearest_note(game, design, lane, GRADE_NONE, seen);
    Grade grade = grade_for(settings, game->levers.window, open.late_ms);
    if (grade > GRADE_OKAY) {
        if (!track->first_arrival || seen < track->first_arrival || !game_can_miss(game))
            return;
        Match passed = nearest_note(game, design, lane, GRADE_PASSED, seen);
        if (passed.note &&
            grade_for(settings, game->levers.window, passed.late_ms) != GRADE_STRAY) {
            passed.note->grade = GRADE_MISTIMED;
            track->verdicts[lane] = (Verdict){GRADE_MISTIMED, game->frame, passed.late_ms, 0};
            track->last_lane = lane;
            return;
        }
    }
    if (open.note && grade != GRADE_STRAY)
        open.note->grade = (uint8_t)grade;
    judge(game, design, lane, grade, open.note ? open.late_ms : 0);
}

void rhythm_act(Game *game, const Design *design, Action action)
{
    const RhythmSettings *settings = design->settings;
    Track *track = (Track *)game->field;
    for (int lane = 0; lane < LANES; lane++) {
        if (action.kind != lane_action(lane))
            continue;
        double frames_per_ms = design->game.fps / 1000.0;
        double seen = game->frame + action.subframe;
        bool bounced = fabs(seen - track->pressed[lane]) < settings->bounce_ms * frames_per_ms;
        track->pressed[lane] = seen;
        track->lit[lane] = game->frame;
        if (!bounced)
            press(game, design, lane, seen);
    }
}

/* Lanes mostly move by one step, as a tune does. */
static void compose_phrase(Random *random, Beat *phrase, int beats)
{
    int lane = random_below(random, LANES);
    for (int i = 0; i < beats; i++) {
        int step = random_below(random, 5);
        if (step > 0)
            lane = lane == 1 ? step % 2 * 2 : step == 1 ? 2 - lane : 1;
        phrase[i].lane = (uint8_t)lane;
        phrase[i].second_lane = (uint8_t)((lane + 1 + random_below(random, LANES - 1)) % LANES);
        phrase[i].rest_draw = (float)random_unit(random);
        phrase[i].chord_draw = (float)random_unit(random);
    }
}

static void add_note(Track *track, const RhythmSettings *settings, uint8_t lane)
{
    if (track->spawned - track->first_shown < MOST_THINGS)
        *note_at(track, track->spawned++) =
            (Note){track->travel + settings->columns, 0, lane, GRADE_NONE};
}

static void play_beat(Game *game, const Design *design, Track *track)
{
    const RhythmSettings *settings = design->settings;
    if (track->beats % (settings->phrase_beats * PLAYS_OF_PHRASE) == 0)
        compose_phrase(&game->spawns, track->phrase, settings->phrase_beats);
    int place = track->beats++ % settings->phrase_beats;
    const Beat *beat = &track->phrase[place];
    if (place % BEATS_IN_BAR != 0 && beat->rest_draw < settings->rests)
        return;
    add_note(track, settings, beat->lane);
    if (beat->chord_draw < game->levers.own[LEVER_CHORDS])
        add_note(track, settings, beat->second_lane);
}

static void move_notes(const Game *game, const Design *design, Track *track)
{
    const RhythmSettings *settings = design->settings;
    track->travel++;
    track->timer = track->reload = present_reload(game, design);
    track->reload_speed = game->levers.speed;
    track->reload_base = settings->frames_per_move;
    while (track->first_to_arrive < track->spawned &&
           note_at(track, track->first_to_arrive)->arrives <= track->travel) {
        note_at(track, track->first_to_arrive++)->arrived = game->frame;
        if (!track->first_arrival)
            track->first_arrival = game->frame;
    }
    while (track->first_shown < track->first_open &&
           note_at(track, track->first_shown)->arrives + COLUMNS_PAST_LINE < track->travel)
        track->first_shown++;
}

static void close_passed_notes(Game *game, const Design *design, Track *track)
{
    const RhythmSettings *settings = design->settings;
    for (; track->first_open < track->first_to_arrive; track->first_open++) {
        Note *note = note_at(track, track->first_open);
        if (note->grade != GRADE_NONE)
            continue;
        double allowed_ms = settings->okay_ms * game->levers.window;
        if ((game->frame - note->arrived) * 1000.0 <= allowed_ms * design->game.fps + 1e-6 ||
            !game_can_miss(game))
            return;
        note->grade = GRADE_PASSED;
        judge(game, design, note->lane, GRADE_PASSED, 0);
    }
}

/* Kept out of line, so that the many frames in which nothing happens pay nothing for it. */
__attribute__((noinline)) static void change_track(Game *game, const Design *design, Track *track)
{
    if (track->timer == 0)
        move_notes(game, design, track);
    if (game->spawn_due)
        play_beat(game, design, track);
    close_passed_notes(game, design, track);
}

void rhythm_step(Game *game, const Design *design)
{
    Track *track = (Track *)game->field;
    if (--track->timer == 0 || game->spawn_due || track->first_open < track->first_to_arrive)
        change_track(game, design, track);
}
