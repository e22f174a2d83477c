/* The two lines under the class, which tell the teacher what to press next. */
#include "canvas/draw.h"
#include "ui/class/lesson.h"
#include "ui/keys/hints.h"
#include "ui/tabs/app.h"

enum { NARROW_COLUMNS = 60 };

static int games_played(const Lesson *lesson)
{
    return lesson->results[lesson->result_count - 1].games;
}

/* Those who have gone are not waited for. */
static bool most_have_games_left(const Lesson *lesson)
{
    return lesson->roster.here > 0 && 2 * lesson->roster.done <= lesson->roster.here;
}

static Sentence start_hint(const Round *round, bool narrow)
{
    return sentence(
        "[{start_round}] starts round %d  [{predict}] %s", round ? round->number + 1 : 1,
        narrow ? "predict first" : "with a prediction  [{tune}] tune it  [{forecast}] forecast it");
}

/* `*starts` becomes whether it is time for the next round. */
static Sentence first_line(const Lesson *lesson, bool changes, bool narrow, bool *starts)
{
    const Round *round = board_current_round(&lesson->board);
    if (round != lesson_shown_round(lesson))
        return sentence("This is an earlier round. [{later_round}] goes forward");
    if (round && lesson->opening)
        return sentence("Play starts when the forecast is done: %.0f%%",
                        lesson->forecaster ? 100 * round_forecaster_progress(lesson->forecaster)
                                           : 100);
    if (round && !round->open)
        return sentence("[{start_round}] ends the guessing and starts play");
    if (lesson->state.ended)
        return sentence("This lesson has ended. [{end_lesson}] shows its summary  [{start_round}] "
                        "goes on with round %d",
                        lesson->state.ended + 1);
    if (round && most_have_games_left(lesson))
        return sentence("Students play %d games each. Wait: %d of %d %s done.", ROUND_SEEDS,
                        lesson->roster.done, lesson->roster.here,
                        lesson->roster.done == 1 ? "is" : "are");
    if (round && !changes && games_played(lesson) == 0)
        return sentence("Students play %d games each.", ROUND_SEEDS);
    if (round && round->asks && lesson->state.revealed < round->number && games_played(lesson) > 0)
        return sentence("[{reveal}] reveals the result, here and on every student's screen");
    *starts = true;
    return start_hint(round, narrow);
}

static void draw_files(const Pane *pane, Area area)
{
    const char *folder = pane_app(pane)->lesson->saved_in;
    if (folder)
        draw_wrapped(area, 0, INK_GREEN | BOLD,
                     sentence("Slides and marks are in %s", folder).text);
    else
        draw_hints(area, 0, 0, UI_TEXT(pane->ui, "[{end_lesson}] writes the slides and marks"));
}

static void draw_steps(const Pane *pane, Area area, const char *change, bool narrow)
{
    const Lesson *lesson = pane_app(pane)->lesson;
    const Round *round = board_current_round(&lesson->board);
    bool starts = false;
    draw_hints(area, 0, 0, UI_TEXT(pane->ui, first_line(lesson, *change, narrow, &starts).text));
    if (lesson->opening)
        draw_hints(area, 0, 1, UI_TEXT(pane->ui, "[{skip_forecast}] starts it now, without one"));
    else if (!round || (round->open && *change))
        draw_format(area, 0, 1, INK_YELLOW, "Next: %s",
                    round ? change : pane_tab(pane)->draft.source.name);
    else if (starts)
        draw_hints(
            area, 0, 1,
            UI_TEXT(pane->ui,
                    narrow ? "Next: the same design again"
                           : "Next: the same design again, or [{end_lesson}] to end the lesson"));
}

void lesson_draw_next_step(const Pane *pane, Area area, const char *change)
{
    const Lesson *lesson = pane_app(pane)->lesson;
    bool narrow = area.width < NARROW_COLUMNS;
    area_take_left(&area, !narrow);
    if (lesson->view == VIEW_SUMMARY)
        draw_files(pane, area);
    else
        draw_steps(pane, area, change, narrow);
    if (*lesson->trouble) {
        Area last = area_take_bottom(&area, 1);
        draw_clear(last);
        draw_text(last, 0, 0, INK_RED | BOLD, lesson->trouble);
    }
}
