/* The reveal, the comparison and the summary are cards over the round, which Esc closes. */
#include "ui/class/cards.h"
#include "ui/class/lesson.h"
#include "ui/tabs/app.h"

static bool applies(const Pane *pane)
{
    const Lesson *lesson = pane_app(pane)->lesson;
    return lesson && lesson->view != VIEW_ROUND && pane_tab(pane)->plans_round;
}

static void close_card(Pane *pane)
{
    pane_app(pane)->lesson->view = VIEW_ROUND;
}

static const char *const glossary[] = {
    MEDIAN_HELP,
    "It is of each student's first three games of the round.",
    "An [unfinished] game counts as lasting at least as long as it did.",
    FORECAST_HELP,
    "Bots that play like most people stand in until they have three games.",
    "A round is compared [against] the earlier one that is most like it.",
    NULL,
};

/* The teacher's pane draws them, and keeps its keys. */
const PaneKind lesson_card_pane = {
    .screens = SCREEN_PLAY,
    .applies = applies,
    .glossary = glossary,
    .close = close_card,
};
