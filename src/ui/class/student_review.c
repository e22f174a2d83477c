/* A student's game on the projector. It has the last tab until the teacher leaves it. */
#include "base/maths.h"
#include "class/board.h"
#include "ui/class/lesson.h"
#include "ui/tabs/app.h"

void close_finished_review(Pane *pane)
{
    App *app = pane_app(pane);
    Tab *last = &app->tabs[app->tab_count - 1];
    bool is_current = last == pane_tab(pane);
    if (last->plans_round || (is_current && (last->review || last->play.practice)))
        return;
    tab_close(last);
    app->tab_count--;
    if (is_current)
        app->current = app->lesson->tab_before_review;
    pane->ui->needs_drawing = true;
}

static void open_review_tab(Pane *pane, const Recording *recording, const char *player)
{
    App *app = pane_app(pane);
    const Timeline *timeline = &recording->timeline;
    Draft draft;
    if (draft_open_text(&draft, "review", player, timeline->designs[timeline->version].text,
                        recording->header.edition, IGNORE_PROBLEMS)) {
        ui_close_all_panes(pane->ui);
        app->lesson->tab_before_review = app->current;
        app->current = app->tab_count++;
        Tab *tab = pane_tab(pane);
        tab_open(tab, draft, &app->user);
        tab->review = review_new(timeline, player);
        review_play(tab->review, pane->ui->now);
    } else {
        draft_free(&draft);
    }
}

void review_student(Pane *pane)
{
    const Lesson *lesson = pane_app(pane)->lesson;
    int row = max_int(0, lesson_chosen_row(lesson));
    const Entrant *entrant = row < lesson->roster.count ? lesson->roster.rows[row].entrant : NULL;
    BoardRecordings recordings = board_recordings_list(lesson->board.folder);
    Recording recording;
    if (entrant && board_recording_read(&recordings, &entrant->best, &recording) == CHECK_PASSED) {
        open_review_tab(pane, &recording, shown_name(entrant->best.player, lesson->hides_names));
        recording_free(&recording);
    } else {
        tab_say(pane_tab(pane), INK_YELLOW, "%s",
                entrant ? "The board has no recording that plays through to that score"
                        : "Choose a student who has played a game in this round");
    }
    board_recordings_free(&recordings);
}
