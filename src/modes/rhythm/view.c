/* What stands over and under the lanes: the count-in, the streak and the last verdict. */
#include "base/maths.h"
#include "base/number.h"
#include "base/text.h"
#include "canvas/draw.h"
#include "modes/overlays.h"
#include "modes/rhythm/rhythm.h"

static const double verdict_seconds = 1.2;

enum { HEAD_ROWS = 3, FOOT_ROWS = 2, ROWS_FOR_BIG_DIGITS = 16, METER_HALF = 12 };

typedef struct {
    Area head;
    Area lanes;
    Area foot;
} Parts;

static Parts parts_of(Area area)
{
    int head_rows = area.height >= ROWS_FOR_BIG_DIGITS ? HEAD_ROWS : 1;
    int lanes_rows = lanes_height(area.height - head_rows - FOOT_ROWS);
    int spare = max_int(0, area.height - head_rows - FOOT_ROWS - lanes_rows);
    Parts parts;
    area_take_top(&area, spare / 3);
    parts.head = area_take_top(&area, head_rows);
    area_take_top(&area, spare / 3);
    parts.lanes = area_take_top(&area, lanes_rows);
    parts.foot = area_part(area, 0, spare > 2, area.width, FOOT_ROWS);
    return parts;
}

/* The four beats before the first note count down to it. */
static void draw_count_in(Area area, const Scene *scene, int beat)
{
    if (beat < -BEATS_IN_BAR)
        draw_centred(area, area.height / 2, INK_YELLOW | BOLD, "Ready");
    else if (area.height < HEAD_ROWS || scene->lean)
        draw_centred(area, area.height / 2, INK_YELLOW | BOLD, number_exact(-beat).text);
    else
        draw_big_number(area, 0, INK_YELLOW | BOLD, number_exact(-beat).text);
}

static void draw_streak(Area area, const Scene *scene)
{
    int streak = game_player(scene->game)->streak;
    Sentence multiplier =
        sentence("points ×%s", number_short(scene->game->levers.multiplier, 2).text);
    Style style = scene->game->levers.multiplier > 1 ? INK_GREEN | BOLD : BOLD;
    if (area.height < HEAD_ROWS || scene->lean) {
        draw_format(area, 1, area.height - 1, BOLD, "streak %d", streak);
        draw_right(area_inset(area, 1, 0), area.height - 1, style, multiplier.text);
        return;
    }
    Area middle = area_centred(area, 36, 3);
    draw_big_number(middle, 0, streak ? style : INK_DIM, number_exact(streak).text);
    draw_text(middle, 2, 1, INK_DIM, "streak");
    draw_right(middle, 1, style, multiplier.text);
}

static Sentence describe(const Verdict *verdict)
{
    int ms = round_int(fabs(verdict->late_ms));
    const char *side = verdict->late_ms < 0 ? "early" : "late";
    if (verdict->grade == GRADE_PASSED)
        return sentence("Miss: the note got past");
    if (verdict->grade == GRADE_STRAY)
        return sentence("Miss: no note there");
    if (verdict->grade > GRADE_OKAY)
        return sentence("Miss: %d ms %s", ms, side);
    return sentence("%-7s %3d ms %-5s +%s", grade_look(verdict->grade)->name, ms, side,
                    number_short(verdict->points, 1).text);
}

static void draw_verdict(Area area, const Scene *scene)
{
    const RhythmSettings *settings = scene->design->settings;
    const Verdict *verdict = &track_of(scene->game)->last_verdict;
    int centre = area.width / 2;
    int meter_row = area.height - 1;
    for (int cell = -METER_HALF; cell <= METER_HALF; cell++) {
        double ms = fabs(cell * settings->okay_ms / METER_HALF);
        Grade grade = ms <= settings->perfect_ms ? GRADE_PERFECT
                      : ms <= settings->good_ms  ? GRADE_GOOD
                                                 : GRADE_OKAY;
        draw_glyph(area, centre + cell, meter_row, grade_look(grade)->ink,
                   grade == GRADE_PERFECT ? U'━'
                   : grade == GRADE_GOOD  ? U'─'
                                          : U'·');
    }
    draw_text(area, max_int(0, centre - METER_HALF - 6), meter_row, INK_DIM, "early");
    draw_text(area, min_int(area.width - 4, centre + METER_HALF + 2), meter_row, INK_DIM, "late");
    if (verdict->grade == GRADE_NONE || since_settled(scene, verdict->frame) > verdict_seconds)
        return;

    draw_centred(area, meter_row - 1, grade_look(verdict->grade)->ink | BOLD,
                 describe(verdict).text);
    double share = verdict->late_ms / verdict->okay_ms;
    if (verdict->grade != GRADE_PASSED && verdict->grade != GRADE_STRAY)
        draw_glyph(area, centre + round_int(clamp(share, -1, 1) * METER_HALF), meter_row, BOLD,
                   U'▲');
}

static Sentence advice_for(const Scene *scene)
{
    return sentence("[%s] [%s] [%s] as a note meets the line", scene->key_names[lane_action(0)],
                    scene->key_names[lane_action(1)], scene->key_names[lane_action(2)]);
}

/* A press shows how it went. Without one, a newcomer is better served by advice. */
static bool has_just_pressed(const Scene *scene)
{
    const Verdict *verdict = &track_of(scene->game)->last_verdict;
    return verdict->grade != GRADE_NONE && verdict->grade != GRADE_PASSED &&
           since_settled(scene, verdict->frame) <= verdict_seconds;
}

void rhythm_draw(Area area, const Scene *scene)
{
    Parts parts = parts_of(area);
    draw_noise(area, scene);
    draw_lanes(parts.lanes, scene);
    const Track *track = track_of(scene->game);
    if (!game_over(scene->game) && (track->beats == 0 || scene->game->frame < track->first_arrival))
        draw_count_in(parts.head, scene, min_int(-1, beat_on_line(scene->game)));
    else
        draw_streak(parts.head, scene);
    if (is_warming_up(scene) && !has_just_pressed(scene))
        draw_warm_up(parts.foot, scene, 1, 0, advice_for(scene));
    else
        draw_verdict(parts.foot, scene);
}

Action rhythm_point(Area area, const Scene *scene, int x, int y)
{
    (void)scene;
    (void)x;
    Area lanes = parts_of(area).lanes;
    int lane = lane_at_row(lanes, area.top + y - lanes.top);
    return (Action){.kind = lane < 0 ? ACT_NONE : lane_action(lane)};
}

/* A new gap is first felt when the beats that were already on the track have gone by. */
static Sentence describe_tempo(const Scene *scene)
{
    const Track *track = track_of(scene->game);
    int beat = max_int(first_beat_kept(track), beat_on_line(scene->game));
    int felt = beat_frame(track, beat + 1) - beat_frame(track, beat);
    double frames_a_minute = 60.0 * scene->design->game.fps;
    if (felt == scene->game->levers.gap)
        return sentence("frames, %.0f beats/min", frames_a_minute / felt);
    return sentence("%.0f/min, soon %.0f", frames_a_minute / felt,
                    frames_a_minute / scene->game->levers.gap);
}

void rhythm_read_out(const Scene *scene, Readout *readout)
{
    const RhythmSettings *settings = scene->design->settings;
    const Levers *levers = &scene->game->levers;
    const Track *track = track_of(scene->game);
    int frames = rhythm_frames_per_move(scene->design, levers);
    int fps = scene->design->game.fps;
    readout_add_gap(readout, scene)->note = describe_tempo(scene);
    readout_add_working(
        readout, "Speed",
        sentence("%s moves/s = %d ÷ %d", number_short((double)fps / frames, 1).text, fps, frames),
        sentence("%d frame%s = %s ÷ %s", frames, plural(frames),
                 number_short(settings->frames_per_move, 2).text,
                 number_short(levers->speed, 2).text));

    static const char *const names[LANES] = {"top", "middle", "bottom"};
    for (int lane = 0; lane < LANES; lane++)
        readout_add(readout, names[lane], (Tally){U'█', lane_inks[lane], 0, .is_total = false});
    for (int number = track->first_open; number < track->spawned; number++)
        readout->tallies[track_note(track, number)->lane].count +=
            track_note(track, number)->grade == GRADE_NONE;
    for (Grade grade = GRADE_PERFECT; grade <= GRADE_PASSED; grade++) {
        int count = grade == GRADE_PASSED ? game_player(scene->game)->misses : track->grades[grade];
        const GradeLook *look = grade_look(grade);
        readout_add(readout, look->name, (Tally){look->glyph, look->ink, count, .is_total = true});
    }
}
