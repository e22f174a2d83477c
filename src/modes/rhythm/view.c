#include "base/maths.h"
#include "base/number.h"
#include "base/text.h"
#include "canvas/label.h"
#include "canvas/widgets.h"
#include "modes/noise.h"
#include "modes/rhythm/rhythm.h"

static const double lit_seconds = 0.12;
static const double burst_seconds = 0.3;
static const double verdict_seconds = 1.2;

enum { KEY_COLUMNS = 3, HEAD_ROWS = 4, FOOT_ROWS = 3, METER_HALF = 12 };

static const struct {
    const char *label;
    Ink ink;
} lanes[LANES] = {{"top", INK_PURPLE}, {"middle", INK_SKY}, {"bottom", INK_YELLOW}};

static const struct {
    const char *name;
    uint32_t glyph;
    Ink ink;
} grades[GRADE_COUNT] = {
    [GRADE_PERFECT] = {"Perfect", U'★', INK_GREEN}, [GRADE_GOOD] = {"Good", U'●', INK_SKY},
    [GRADE_OKAY] = {"Okay", U'○', INK_YELLOW},      [GRADE_PASSED] = {"Miss", U'✗', INK_RED},
    [GRADE_EARLY] = {"Miss", U'✗', INK_RED},        [GRADE_LATE] = {"Miss", U'✗', INK_RED},
    [GRADE_STRAY] = {"Miss", U'✗', INK_RED},
};

typedef struct {
    Area head;
    Area lanes[LANES];
    Area foot;
    double cells_per_move;
    int line; /* the column of the hit line, within a lane */
} Stage;

static Stage lay_out(Area area, const RhythmSettings *settings)
{
    Stage stage = {0};
    int head_rows = area.height >= 17 ? HEAD_ROWS : 1;
    int lane_rows = clamp_int((area.height - head_rows - FOOT_ROWS - (LANES + 1)) / LANES, 1, 7);
    int lanes_rows = LANES * (lane_rows + 1) + 1;
    int spare = max_int(0, area.height - head_rows - FOOT_ROWS - lanes_rows);
    area_take_top(&area, spare / 3);
    stage.head = area_take_top(&area, head_rows + spare / 3);
    for (int lane = 0; lane < LANES; lane++)
        stage.lanes[lane] = area_part(area, 0, 1 + lane * (lane_rows + 1), area.width, lane_rows);
    area_take_top(&area, lanes_rows);
    stage.foot = area;

    /* Whole cells keep the motion even. */
    double fitting = (double)(area.width - KEY_COLUMNS) / (settings->columns + COLUMNS_PAST_LINE);
    stage.cells_per_move =
        fitting >= 1 && fitting - floor(fitting) < 0.3 ? floor(fitting) : fitting;
    stage.line = max_int(KEY_COLUMNS + 2,
                         area.width - 1 - round_int(settings->columns * stage.cells_per_move));
    return stage;
}

static void draw_rails(Area area, const Stage *stage)
{
    for (int lane = 0; lane <= LANES; lane++) {
        Area below = stage->lanes[min_int(lane, LANES - 1)];
        int y = below.top - area.top + (lane < LANES ? -1 : below.height);
        draw_fill(area_part(area, 0, y, area.width, 1), INK_DIM, U'─');
        draw_glyph(area, stage->line, y, BOLD, U'┃');
    }
}

static void draw_pad(const Stage *stage, const Scene *scene, int lane)
{
    const Track *track = track_of(scene->game);
    const Verdict *verdict = &track->verdicts[lane];
    Area area = stage->lanes[lane];
    int middle = (area.height - 1) / 2;
    bool lit = track->lit[lane] >= 0 &&
               game_since_settled(scene->game, scene->design, track->lit[lane]) < lit_seconds;
    draw_format(area, 0, middle, lanes[lane].ink | BOLD | (lit ? REVERSE : 0), " %s ",
                scene->key_names[lane_action(lane)]);
    draw_fill(area_part(area, stage->line, 0, 1, area.height), lit ? lanes[lane].ink | BOLD : BOLD,
              lit ? U'▓' : U'┃');

    double age = game_since_settled(scene->game, scene->design, verdict->frame);
    if (verdict->grade == GRADE_NONE || age >= burst_seconds)
        return;
    int out = age < burst_seconds / 2 || scene->lean ? 1 : 2;
    Style style = grades[verdict->grade].ink | BOLD;
    draw_glyph(area, stage->line - out - 1, middle, style, grades[verdict->grade].glyph);
    draw_glyph(area, stage->line + out + 1, middle, style, grades[verdict->grade].glyph);
}

static void draw_notes(const Stage *stage, const Scene *scene)
{
    const Track *track = track_of(scene->game);
    int width = max_int(1, (int)stage->cells_per_move) + 1;
    for (int number = max_int(0, track->first_open - 8); number < track->spawned; number++) {
        const Note *note = track_note(track, number);
        if (note->grade != GRADE_NONE && note->grade <= GRADE_OKAY)
            continue;
        Area lane = stage->lanes[note->lane];
        int x =
            stage->line +
            round_int(ceil((double)(note->arrives - scene->game->frame) / track->frames_per_move) *
                      stage->cells_per_move);
        int rows = scene->lean ? 1 : lane.height - (lane.height > 3 ? 2 : 0);
        Area block = area_part(lane, x, (lane.height - rows) / 2, width, rows);
        if (x >= KEY_COLUMNS && note->grade == GRADE_NONE)
            draw_moving_block(block, lanes[note->lane].ink);
        else if (x >= KEY_COLUMNS)
            draw_fill(block, INK_RED, U'░');
    }
}

static void draw_streak(Area area, const Scene *scene)
{
    int streak = game_player(scene->game)->streak;
    char multiplier[48];
    TEXT_SET(multiplier, "points ×%s", number_short(scene->game->levers.multiplier, 2).text);
    Style style = scene->game->levers.multiplier > 1 ? INK_GREEN | BOLD : BOLD;
    if (area.height < HEAD_ROWS || scene->lean) {
        draw_format(area, 1, area.height - 1, BOLD, "streak %d", streak);
        draw_right(area_inset(area, 1, 0), area.height - 1, style, multiplier);
        return;
    }
    Area middle = area_centred(area, 36, 3);
    draw_big_number(middle, 0, streak ? style : INK_DIM, number_exact(streak).text);
    draw_text(middle, 2, 1, INK_DIM, "streak");
    draw_right(middle, 1, style, multiplier);
}

static void describe(const Verdict *verdict, char *out, size_t size)
{
    int ms = round_int(fabs(verdict->late_ms));
    const char *side = verdict->late_ms < 0 ? "early" : "late";
    if (verdict->grade == GRADE_PASSED)
        text_copy(out, size, "Miss: the note got past");
    else if (verdict->grade == GRADE_STRAY)
        text_copy(out, size, "Miss: no note there");
    else if (verdict->grade > GRADE_OKAY)
        text_format(out, size, "Miss: %d ms %s", ms, side);
    else
        text_format(out, size, "%-7s %3d ms %-5s +%s", grades[verdict->grade].name, ms, side,
                    number_short(verdict->points, 1).text);
}

static void draw_verdict(Area area, const Scene *scene)
{
    const RhythmSettings *settings = scene->design->settings;
    const Track *track = track_of(scene->game);
    const Verdict *verdict = &track->verdicts[track->last_lane];
    int centre = area.width / 2;
    int meter_row = min_int(2, area.height - 1);
    for (int cell = -METER_HALF; cell <= METER_HALF; cell++) {
        double ms = fabs(cell * settings->okay_ms / METER_HALF);
        Grade grade = ms <= settings->perfect_ms ? GRADE_PERFECT
                      : ms <= settings->good_ms  ? GRADE_GOOD
                                                 : GRADE_OKAY;
        draw_glyph(area, centre + cell, meter_row, grades[grade].ink,
                   grade == GRADE_PERFECT ? U'━' : U'─');
    }
    draw_text(area, centre - METER_HALF - 6, meter_row, INK_DIM, "early");
    draw_text(area, centre + METER_HALF + 2, meter_row, INK_DIM, "late");
    if (verdict->grade == GRADE_NONE ||
        game_since_settled(scene->game, scene->design, verdict->frame) > verdict_seconds)
        return;

    char text[96];
    describe(verdict, text, sizeof text);
    draw_centred(area, meter_row - 1, grades[verdict->grade].ink | BOLD, text);
    double share = verdict->late_ms / (settings->okay_ms * scene->game->levers.window);
    if (verdict->grade != GRADE_PASSED && verdict->grade != GRADE_STRAY)
        draw_glyph(area, centre + round_int(clamp(share, -1, 1) * METER_HALF), meter_row, BOLD,
                   U'▲');
}

void rhythm_draw(Area area, const Scene *scene)
{
    Stage stage = lay_out(area, scene->design->settings);
    draw_noise(area, scene);
    draw_rails(area, &stage);
    for (int lane = 0; lane < LANES; lane++)
        draw_pad(&stage, scene, lane);
    draw_notes(&stage, scene);
    draw_streak(stage.head, scene);
    draw_verdict(stage.foot, scene);
}

Action rhythm_point(Area area, const Scene *scene, int x, int y)
{
    Stage stage = lay_out(area, scene->design->settings);
    for (int lane = 0; lane < LANES; lane++)
        if (area_covers(stage.lanes[lane], area.left + x, area.top + y))
            return (Action){.kind = lane_action(lane)};
    return (Action){.kind = ACT_NONE};
}

void rhythm_read_out(const Scene *scene, Readout *readout)
{
    const RhythmSettings *settings = scene->design->settings;
    const Levers *levers = &scene->game->levers;
    const Track *track = track_of(scene->game);
    TEXT_SET(readout->speed, "%d = %s ÷ %s", rhythm_frames_per_move(scene->design, levers),
             number_short(settings->frames_per_move, 2).text, number_short(levers->speed, 2).text);
    TEXT_SET(readout->speed_note, "frames per move");
    TEXT_SET(readout->gap_note, "frames (%.0f bpm)", 60.0 * scene->design->game.fps / levers->gap);

    for (int lane = 0; lane < LANES; lane++)
        readout_add(readout, (Tally){lanes[lane].label, U'█', lanes[lane].ink, 0, false});
    for (int number = track->first_open; number < track->spawned; number++)
        readout->tallies[track_note(track, number)->lane].count +=
            track_note(track, number)->grade == GRADE_NONE;
    for (Grade grade = GRADE_PERFECT; grade <= GRADE_PASSED; grade++) {
        int count = grade == GRADE_PASSED ? game_player(scene->game)->misses : track->grades[grade];
        readout_add(readout, (Tally){grades[grade].name, grades[grade].glyph, grades[grade].ink,
                                     count, true});
    }
}
