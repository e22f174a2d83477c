/* Rhythm lanes: press a lane's key as its note reaches the line. */
#ifndef RAMPLAB_MODES_RHYTHM_RHYTHM_H
#define RAMPLAB_MODES_RHYTHM_RHYTHM_H

#include "engine/mode.h"

enum {
    LANES = 3,
    BEATS_IN_BAR = 4,
    MOST_PHRASE_BEATS = 32,
    BEATS_KEPT = 256,
    COLUMNS_PAST_LINE = 5, /* a missed note runs on this far */
};

enum { LEVER_CHORDS };
enum { WINDOWS_TIME, WINDOWS_ZONE };

typedef struct {
    double frames_per_move;
    int columns;
    double perfect_ms;
    double good_ms;
    double okay_ms;
    int windows;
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
    GRADE_PASSED, /* this and the rest are misses */
    GRADE_EARLY,  /* a press just outside the window, which spends the note */
    GRADE_LATE,
    GRADE_STRAY,
    GRADE_COUNT
} Grade;

typedef struct {
    int arrives; /* the frame when it is on the line, which no change of speed moves */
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
    int lane;
    int frame;
    double late_ms; /* below 0 for early */
    double okay_ms; /* the widest window at the time */
    double points;
} Verdict;

/* Beats and notes are numbered from 0 as they are made, and kept in rings. */
typedef struct {
    int next_event; /* until this frame nothing happens, while these two levers hold */
    double speed;
    int gap;
    int frames_per_move;
    double window_scale;
    int former_frames_per_move;
    int speed_changed; /* a frame */

    int beats;
    int last_beat; /* the frame when the newest arrives */
    int beat_frames[BEATS_KEPT];
    Beat phrase[MOST_PHRASE_BEATS];
    int first_arrival; /* a frame; 0 until the first note is made */

    double pressed[LANES]; /* the frame that the player saw at each lane's last press, or -∞ */
    Verdict verdicts[LANES];
    Verdict last_verdict;
    Verdict last_miss;
    int grades[GRADE_COUNT];

    int first_open;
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
    return lane == 0 ? ACT_UP : lane == 1 ? ACT_RIGHT : ACT_DOWN;
}

/* logic.c */
int rhythm_frames_per_move(const Design *design, const Levers *levers);
/* How long a note is in sight before it reaches the line. */
int rhythm_track_frames(const Design *design, const Levers *levers);
/* What multiplies the three windows: the lever and, for a zone, the speed. */
double rhythm_window_scale(const Design *design, const Levers *levers);
void rhythm_start(Game *game, const Design *design);
void rhythm_adapt(Game *game, const Design *design);
void rhythm_act(Game *game, const Design *design, Action action);
void rhythm_step(Game *game, const Design *design);

/* beat.c */
/* The frame of a beat. Those before beat 0 are the count-in; `number` is one that is still kept. */
int beat_frame(const Track *track, int number);
int first_beat_kept(const Track *track);
/* The last beat that has reached the line; below first_beat_kept() before any has. */
int beat_on_line(const Game *game);

/* lanes.c */
typedef struct {
    const char *name;
    uint32_t glyph;
    Ink ink;
} GradeLook;

extern const Ink lane_inks[LANES];
const GradeLook *grade_look(Grade grade);
/* The rows that draw_lanes takes, of so many. */
int lanes_height(int rows);
void draw_lanes(Area area, const Scene *scene);
/* -1 if the row of that area is in none. */
int lane_at_row(Area area, int y);

/* view.c */
void rhythm_draw(Area area, const Scene *scene);
Action rhythm_point(Area area, const Scene *scene, int x, int y);
void rhythm_read_out(const Scene *scene, Readout *readout);

/* bot.c */
extern const ModeBot rhythm_bot;

/* bot_measures.c */
extern const ModeMeasures rhythm_measures;

#endif
