/* Rhythm lanes: press a lane's key as its note reaches the line. */
#ifndef RAMPLAB_MODES_RHYTHM_RHYTHM_H
#define RAMPLAB_MODES_RHYTHM_RHYTHM_H

#include "engine/mode.h"

extern const Mode rhythm_mode;

enum {
    LANES = 3,
    MOST_PHRASE_BEATS = 32,
    COLUMNS_PAST_LINE = 5, /* a missed note runs on this far */
};

enum { LEVER_CHORDS };

typedef struct {
    double frames_per_move;
    int columns;
    double perfect_ms;
    double good_ms;
    double okay_ms;
    double perfect_points;
    double good_points;
    double okay_points;
    double bounce_ms;
    double rests;
    int phrase_beats;
} RhythmSettings;

typedef enum {
    GRADE_NONE,
    GRADE_PERFECT,
    GRADE_GOOD,
    GRADE_OKAY,
    GRADE_PASSED,   /* this and the rest are misses */
    GRADE_MISTIMED, /* a press just outside the window, which spends the note */
    GRADE_STRAY,
    GRADE_COUNT
} Grade;

typedef struct {
    int arrives; /* the `travel` at which it is on the line */
    int arrived; /* the frame when it was; 0 until then */
    uint8_t lane;
    uint8_t grade;
} Note;

/* Draws are kept, not decided, so that `rests` and `chords` can change in mid-phrase. */
typedef struct {
    float rest_draw;
    float chord_draw;
    uint8_t lane;
    uint8_t second_lane;
} Beat;

typedef struct {
    Grade grade;
    int frame;
    double late_ms; /* below 0 for early */
    double points;
} Verdict;

/* Notes are numbered from 0 as they spawn, and kept in a ring. */
typedef struct {
    int travel; /* columns moved so far */
    int timer;  /* frames until the next move */
    int reload; /* the timer's last, which holds while these two do */
    double reload_speed;
    double reload_base;
    int beats;
    Beat phrase[MOST_PHRASE_BEATS];
    int first_arrival;     /* a frame; 0 until then */
    double pressed[LANES]; /* the frame that the player saw at each lane's last press */
    int lit[LANES];        /* the frame when that press came in; -1 for none */
    Verdict verdicts[LANES];
    int last_lane;
    int grades[GRADE_COUNT];
    int first_shown;
    int first_open;
    int first_to_arrive;
    int spawned;
    Note notes[MOST_THINGS];
} Track;

static inline const Track *track_of(const Game *game)
{
    return (const Track *)game->field;
}

static inline const Note *track_note(const Track *track, int number)
{
    return &track->notes[(unsigned)number % MOST_THINGS];
}

static inline ActionKind lane_action(int lane)
{
    return lane == 0 ? ACT_LEFT : lane == 1 ? ACT_DOWN : ACT_RIGHT;
}

/* rules.c */
int rhythm_frames_per_move(const Design *design, const Levers *levers);
/* The frame at which the note reached the line, or will at the present speed. */
double rhythm_arrival(const Game *game, const Design *design, const Note *note);
void rhythm_start(Game *game, const Design *design);
void rhythm_act(Game *game, const Design *design, Action action);
void rhythm_step(Game *game, const Design *design);

/* view.c */
void rhythm_draw(Area area, const Scene *scene);
Action rhythm_point(Area area, const Scene *scene, int x, int y);
void rhythm_read_out(const Scene *scene, Readout *readout);

/* bot.c */
extern const ModeBot rhythm_bot;

#endif
