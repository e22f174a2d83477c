/* The three lanes: notes, the hit zone, and the lines of beats and bars. */
#include "base/maths.h"
#include "base/text.h"
#include "canvas/draw.h"
#include "modes/overlays.h"
#include "modes/rhythm/rhythm.h"

/* After a change of speed the track stretches to its new length over this long. */
static const double stretch_seconds = 0.2;
static const double pulse_seconds = 0.12;

enum { MOST_LANE_ROWS = 9, COLUMNS_FOR_FULL_HEIGHT = 70, NOTES_SHOWN_PAST = 64 };

const Ink lane_inks[LANES] = {INK_PURPLE, INK_SKY, INK_YELLOW};

const GradeLook *grade_look(Grade grade)
{
    static const GradeLook looks[] = {
        [GRADE_PERFECT] = {"Perfect", U'★', INK_GREEN},
        [GRADE_GOOD] = {"Good", U'●', INK_SKY},
        [GRADE_OKAY] = {"Okay", U'○', INK_YELLOW},
        [GRADE_PASSED] = {"Miss", U'✗', INK_RED},
    };
    return &looks[min_int((int)grade, GRADE_PASSED)];
}

/* The zone is drawn narrower by a note's width, so a note is in range just when it touches it. */
typedef struct {
    Area track; /* right of the keys; its first row is the ruler, and rails lie round each lane */
    int lane_rows;
    int line; /* the column of the hit line */
    double cells_per_frame;
    int reach; /* how many cells from the line a note is still in range */
    int note_width;
    bool full_height; /* whatever moves costs bytes for each row, so a narrow field uses one */
} Layout;

static int rows_of_lane(int rows)
{
    return clamp_int((rows - 1 - (LANES + 1)) / LANES, 1, MOST_LANE_ROWS);
}

int lanes_height(int rows)
{
    return 1 + LANES * (rows_of_lane(rows) + 1) + 1;
}

int lane_at_row(Area area, int y)
{
    int lane = (y - 1) / (rows_of_lane(area.height) + 1);
    return y >= 1 && lane < LANES ? lane : -1;
}

static Area lane_area(Area area, const Layout *layout, int lane)
{
    return area_part(area, 0, 2 + lane * (layout->lane_rows + 1), area.width, layout->lane_rows);
}

static Layout lay_out(Area area, const Scene *scene)
{
    const RhythmSettings *settings = scene->design->settings;
    const Track *track = track_of(scene->game);
    int key_columns = 0;
    for (int lane = 0; lane < LANES; lane++)
        key_columns = max_int(key_columns, text_width(scene->key_names[lane_action(lane)]) + 2);
    area_take_left(&area, key_columns);
    Layout layout = {area, .lane_rows = rows_of_lane(area.height)};
    layout.full_height = area.width >= COLUMNS_FOR_FULL_HEIGHT && !scene->lean;

    /* Whole cells keep the motion even. */
    double fitting = (double)area.width / (settings->columns + COLUMNS_PAST_LINE);
    double cells_per_move =
        fitting >= 1 && fitting - floor(fitting) < 0.3 ? floor(fitting) : fitting;
    layout.line = max_int(2, area.width - 1 - round_int(settings->columns * cells_per_move));

    double stretched =
        game_since(scene->game, scene->design, track->speed_changed) / stretch_seconds;
    layout.cells_per_frame =
        cells_per_move / lerp(track->former_frames_per_move, track->frames_per_move,
                              game_over(scene->game) ? 1 : fmin(1, stretched));
    double okay_frames = settings->okay_ms * track->window_scale * scene->design->game.fps / 1000;
    layout.reach =
        round_int(fmin(okay_frames * cells_per_move / track->frames_per_move, area.width));
    int beat_cells = (int)fmin(track->gap * layout.cells_per_frame, area.width);
    layout.note_width = max_int(
        1, min_int(max_int(1, (int)cells_per_move) + 1, min_int(layout.reach + 1, beat_cells - 1)));
    return layout;
}

/* The column of whatever reaches the line at `frame`. */
static int column_of(const Layout *layout, const Scene *scene, int frame)
{
    return layout->line +
           round_int(clamp((frame - scene->game->frame) * layout->cells_per_frame, -1e6, 1e6));
}

/* The first column of a note that is at `column`. */
static int note_start(const Layout *layout, int column)
{
    return column - (layout->note_width - 1) / 2;
}

static void draw_rails(Area area, const Layout *layout)
{
    for (int rail = 0; rail <= LANES; rail++)
        draw_fill(area_part(area, 0, 1 + rail * (layout->lane_rows + 1), area.width, 1), INK_DIM,
                  U'─');
}

/* A ruler over the lanes marks beats and bars, and in a wide field lines cross the lanes too. */
static void draw_beats(const Layout *layout, const Scene *scene)
{
    const Track *track = track_of(scene->game);
    Area area = layout->track;
    bool crowded = track->gap * layout->cells_per_frame < 3;
    for (int beat = max_int(first_beat_kept(track), beat_on_line(scene->game)); beat < track->beats;
         beat++) {
        int x = column_of(layout, scene, beat_frame(track, beat));
        int place = (beat + BEATS_IN_BAR) % BEATS_IN_BAR;
        if (x < layout->line || (crowded && place > 0))
            continue;
        draw_glyph(area, x, 0, INK_PLAIN, place == 0 ? '|' : '.');
        for (int lane = 0; lane < LANES && layout->full_height; lane++)
            draw_fill(area_part(lane_area(area, layout, lane), x, 0, 1, layout->lane_rows), INK_DIM,
                      place == 0 && !area.canvas->ascii ? U'│' : U'┊');
    }
}

/* It lights on every beat, or on every second or fourth, so as to stay under three a second. */
static bool is_pulsing(const Scene *scene)
{
    const Track *track = track_of(scene->game);
    int beat = beat_on_line(scene->game);
    if (beat < first_beat_kept(track) || scene->lean || game_over(scene->game))
        return false;
    int frames = min_int(track->gap, beat_frame(track, beat + 1) - beat_frame(track, beat));
    int every = 1;
    while ((double)every * frames < SHORTEST_EFFECT_SECONDS * scene->design->game.fps)
        every *= 2;
    return beat % every == 0 &&
           game_since(scene->game, scene->design, beat_frame(track, beat)) < pulse_seconds;
}

static void draw_zone(const Layout *layout, const Scene *scene)
{
    Area area = layout->track;
    int first = note_start(layout, layout->line - layout->reach) + layout->note_width - 1;
    int last = note_start(layout, layout->line + layout->reach);
    for (int lane = 0; lane < LANES; lane++)
        draw_fill(
            area_part(lane_area(area, layout, lane), first, 0, last - first + 1, layout->lane_rows),
            scene->lean ? INK_DIM : lane_inks[lane], U'░');
    draw_fill(area_part(area, layout->line, 1, 1, area.height), BOLD,
              area.canvas->ascii ? '|' : U'┃');
    for (int rail = 0; rail <= LANES && is_pulsing(scene); rail += layout->full_height ? 1 : LANES)
        draw_fill(area_part(area, first, 1 + rail * (layout->lane_rows + 1), last - first + 1, 1),
                  BOLD, U'━');
}

static void draw_key(Area area, const Layout *layout, const Scene *scene, int lane)
{
    const Track *track = track_of(scene->game);
    const Verdict *verdict = &track->verdicts[lane];
    int middle = (layout->lane_rows - 1) / 2;
    bool lit = track->pressed[lane] >= 0 &&
               since_settled(scene, (int)track->pressed[lane]) < SHORTEST_EFFECT_SECONDS;
    Style style = lane_inks[lane] | BOLD;
    const char *key = scene->key_names[lane_action(lane)];
    Area label = area_part(lane_area(area, layout, lane), 0, middle, area.width, 1);
    if (layout->full_height && layout->lane_rows >= 3) {
        /* A key cap, as near to the zone as leaves room for the grade. */
        int width = text_width(key) + 4;
        int left = layout->track.left - area.left + layout->line - layout->reach - 1 - width;
        label = draw_box(
            area_part(lane_area(area, layout, lane), max_int(0, left), middle - 1, width, 3), style,
            "");
    }
    draw_format(label, 0, 0, style | (lit ? REVERSE : 0), " %s ", key);
    Area rows = lane_area(layout->track, layout, lane);
    if (lit && layout->full_height)
        draw_fill(area_part(rows, layout->line, 0, 1, rows.height), style, U'▓');
    if (verdict->grade == GRADE_NONE ||
        since_settled(scene, verdict->frame) >= SHORTEST_EFFECT_SECONDS)
        return;
    const GradeLook *look = grade_look(verdict->grade);
    draw_glyph(rows, max_int(0, layout->line - layout->reach - 1), middle, look->ink | BOLD,
               look->glyph);
}

static void draw_notes(const Layout *layout, const Scene *scene)
{
    const Track *track = track_of(scene->game);
    int oldest =
        max_int(0, max_int(track->first_open - NOTES_SHOWN_PAST, track->spawned - MOST_THINGS));
    int rows = layout->full_height ? layout->lane_rows - (layout->lane_rows > 3 ? 2 : 0) : 1;
    for (int number = oldest; number < track->spawned; number++) {
        const Note *note = track_note(track, number);
        Area block = area_part(lane_area(layout->track, layout, note->lane),
                               note_start(layout, column_of(layout, scene, note->arrives)),
                               (layout->lane_rows - rows) / 2, layout->note_width, rows);
        if (note->grade == GRADE_NONE)
            draw_moving_block(block, lane_inks[note->lane]);
        else if (note->grade > GRADE_OKAY)
            draw_fill(block, INK_RED, U'▒');
    }
}

static void draw_last_miss(const Layout *layout, const Scene *scene)
{
    Area lane = lane_area(layout->track, layout, track_of(scene->game)->last_miss.lane);
    int middle = (lane.height - 1) / 2;
    draw_glyph(lane, layout->line, middle, INK_RED | BOLD | REVERSE, U'✗');
    /* The words keep clear of a note that was pressed too early. */
    area_take_left(
        &lane, min_int(layout->line + 2 * layout->reach + layout->note_width + 1, lane.width / 3));
    draw_cause(lane, scene, 0, middle);
}

void draw_lanes(Area area, const Scene *scene)
{
    Layout layout = lay_out(area, scene);
    draw_rails(area, &layout);
    if (!scene->lean)
        draw_beats(&layout, scene);
    draw_zone(&layout, scene);
    for (int lane = 0; lane < LANES; lane++)
        draw_key(area, &layout, scene, lane);
    draw_notes(&layout, scene);
    if (ended_by_miss(scene))
        draw_last_miss(&layout, scene);
}
