#include "base/maths.h"
#include "modes/rhythm/rhythm.h"

enum { PLAYS_OF_PHRASE = 2 };

/* Longer than any game, and short enough to add to a frame. */
static const double longest_track_frames = 5e8;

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

int rhythm_track_frames(const Design *design, const Levers *levers)
{
    const RhythmSettings *settings = design->settings;
    return (int)clamp((double)settings->columns * rhythm_frames_per_move(design, levers), 0,
                      longest_track_frames);
}

double rhythm_window_scale(const Design *design, const Levers *levers)
{
    const RhythmSettings *settings = design->settings;
    if (settings->windows == WINDOWS_TIME)
        return levers->window;
    return levers->window * rhythm_frames_per_move(design, levers) /
           rhythm_frames_per_move(design, &(Levers){.speed = 1});
}

/* A gap that was longer than the track, and is cut short, must not put a beat on the line at once.
 */
static void leave_time_to_see(Track *track, const Game *game, const Design *design)
{
    int half_track = rhythm_track_frames(design, &game->levers) / 2;
    int was_due_in = track->last_beat + track->gap - game->frame;
    int soonest = game->frame + min_int(half_track, was_due_in);
    track->last_beat = max_int(track->last_beat, soonest - game->levers.gap);
}

void rhythm_adapt(Game *game, const Design *design)
{
    Track *track = (Track *)game->field;
    int frames_per_move = rhythm_frames_per_move(design, &game->levers);
    if (frames_per_move != track->frames_per_move) {
        track->former_frames_per_move = track->frames_per_move;
        track->frames_per_move = frames_per_move;
        track->speed_changed = game->frame;
    }
    if (game->levers.gap < track->gap)
        leave_time_to_see(track, game, design);
    track->window_scale = rhythm_window_scale(design, &game->levers);
    track->speed = game->levers.speed;
    track->gap = game->levers.gap;
    track->next_event = 0;
}

void rhythm_start(Game *game, const Design *design)
{
    Track *track = (Track *)game->field;
    rhythm_adapt(game, design);
    track->former_frames_per_move = track->frames_per_move;
    track->last_beat = game->frame + rhythm_track_frames(design, &game->levers);
    for (int lane = 0; lane < LANES; lane++)
        track->pressed[lane] = -INFINITY;
}

static void show_verdict(Track *track, Verdict verdict)
{
    track->verdicts[verdict.lane] = verdict;
    track->last_verdict = verdict;
    if (verdict.grade > GRADE_OKAY)
        track->last_miss = verdict;
}

static void judge(Game *game, const Design *design, Verdict verdict)
{
    const RhythmSettings *settings = design->settings;
    const double points[] = {[GRADE_PERFECT] = settings->perfect_points,
                             [GRADE_GOOD] = settings->good_points,
                             [GRADE_OKAY] = settings->okay_points};
    Track *track = (Track *)game->field;
    verdict.points = verdict.grade <= GRADE_OKAY ? game_hit(game, design, points[verdict.grade])
                                                 : game_miss(game, design, 0);
    track->grades[verdict.grade]++;
    show_verdict(track, verdict);
}

static Grade grade_for(const RhythmSettings *settings, double scale, double late_ms)
{
    double off = fabs(late_ms) - 1e-9;
    if (off <= settings->perfect_ms * scale)
        return GRADE_PERFECT;
    if (off <= settings->good_ms * scale)
        return GRADE_GOOD;
    if (off <= settings->okay_ms * scale)
        return GRADE_OKAY;
    if (off <= settings->okay_ms * scale * near_windows)
        return late_ms < 0 ? GRADE_EARLY : GRADE_LATE;
    return GRADE_STRAY;
}

typedef struct {
    Note *note; /* NULL for a stray press */
    Verdict verdict;
} Match;

/* Of the lane's notes with this grade so far: the oldest in range of `seen`, or else the nearest.
 */
static Match match_note(Game *game, const Design *design, int lane, Grade so_far, double seen)
{
    const RhythmSettings *settings = design->settings;
    Track *track = (Track *)game->field;
    double scale = rhythm_window_scale(design, &game->levers);
    Match best = {NULL, {GRADE_STRAY, lane, game->frame, .okay_ms = settings->okay_ms * scale}};
    int first =
        so_far == GRADE_NONE ? track->first_open : max_int(0, track->first_open - 2 * LANES);
    for (int number = first; number < track->spawned; number++) {
        Note *note = note_at(track, number);
        if (note->lane != lane || note->grade != so_far)
            continue;
        double late_ms = (seen - note->arrives) * 1000 / design->game.fps;
        Grade grade = grade_for(settings, scale, late_ms);
        if (grade != GRADE_STRAY && (!best.note || fabs(late_ms) < fabs(best.verdict.late_ms))) {
            best.note = note;
            best.verdict.grade = grade;
            best.verdict.late_ms = late_ms;
        }
        if (grade <= GRADE_OKAY || late_ms < 0)
            break;
    }
    return best;
}

static void press(Game *game, const Design *design, int lane, double seen)
{
    Track *track = (Track *)game->field;
    Match open = match_note(game, design, lane, GRADE_NONE, seen);
    if (open.verdict.grade > GRADE_OKAY) {
        if (!track->first_arrival || seen < track->first_arrival || !game_can_miss(game))
            return;
        Match passed = match_note(game, design, lane, GRADE_PASSED, seen);
        if (passed.note) {
            passed.note->grade = passed.verdict.grade = GRADE_LATE;
            show_verdict(track, passed.verdict);
            return;
        }
    }
    if (open.note)
        open.note->grade = (uint8_t)open.verdict.grade;
    judge(game, design, open.verdict);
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

static void add_note(Track *track, uint8_t lane)
{
    if (track->spawned - track->first_open < MOST_THINGS)
        *note_at(track, track->spawned++) = (Note){track->last_beat, lane, GRADE_NONE};
}

/* A beat comes one gap after the last whatever the speed, so the tempo at the line is true. */
static void add_beat(Game *game, const Design *design, Track *track)
{
    const RhythmSettings *settings = design->settings;
    track->last_beat += game->levers.gap;
    track->beat_frames[track->beats % BEATS_KEPT] = track->last_beat;
    if (track->beats == 0)
        track->first_arrival = track->last_beat;
    if (track->beats % (settings->phrase_beats * PLAYS_OF_PHRASE) == 0)
        compose_phrase(&game->spawns, track->phrase, settings->phrase_beats);
    int place = track->beats++ % settings->phrase_beats;
    const Beat *beat = &track->phrase[place];
    if (place % BEATS_IN_BAR != 0 && beat->rest_draw < settings->rests)
        return;
    add_note(track, beat->lane);
    if (beat->chord_draw < game->levers.own[LEVER_CHORDS])
        add_note(track, beat->second_lane);
}

static void close_passed_notes(Game *game, const Design *design, Track *track)
{
    const RhythmSettings *settings = design->settings;
    double okay_ms = settings->okay_ms * track->window_scale;
    for (; track->first_open < track->spawned; track->first_open++) {
        Note *note = note_at(track, track->first_open);
        if (note->grade != GRADE_NONE)
            continue;
        double late_ms = (game->frame - note->arrives) * 1000.0 / design->game.fps;
        if (late_ms <= okay_ms + 1e-6 || !game_can_miss(game))
            return;
        note->grade = GRADE_PASSED;
        judge(game, design, (Verdict){GRADE_PASSED, note->lane, game->frame, late_ms, okay_ms, 0});
    }
}

/* Kept out of line, so that the many frames in which nothing happens pay nothing for it. */
__attribute__((noinline)) static void change_track(Game *game, const Design *design, Track *track)
{
    rhythm_adapt(game, design);
    int in_sight = rhythm_track_frames(design, &game->levers);
    while (track->last_beat + track->gap - in_sight <= game->frame)
        add_beat(game, design, track);
    close_passed_notes(game, design, track);

    track->next_event = track->last_beat + track->gap - in_sight;
    if (track->first_open < track->spawned)
        track->next_event =
            min_int(track->next_event, note_at(track, track->first_open)->arrives + 1);
}

void rhythm_step(Game *game, const Design *design)
{
    Track *track = (Track *)game->field;
    if (game->frame >= track->next_event || game->levers.speed != track->speed ||
        game->levers.gap != track->gap)
        change_track(game, design, track);
}
