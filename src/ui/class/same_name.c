#include "ui/class/same_name.h"

#include "canvas/label.h"
#include "canvas/widgets.h"
#include "ui/core/pane.h"

static void draw(Pane *pane)
{
    const SameName *question = pane->ui->model;
    Area card = draw_card(pane->area, 62, 7, INK_SKY, "Is that you?");
    draw_format(card, 0, 1, INK_YELLOW | BOLD, "%s is here already.", question->name);
    draw_text(card, 0, 3, INK_PLAIN, "Two people with one name would share their games and guess.");
    draw_hints(card, 0, 5, "[y] it is me, back again   [n] choose another name");
}

static bool take_answer(Pane *pane, const Event *event)
{
    SameName *question = pane->ui->model;
    uint32_t key = event->kind == EVENT_KEY && !event->pasted ? event->key : 0;
    if (key == 'y' || key == 'Y')
        question->answer = NAME_IS_MINE;
    else if (key == 'n' || key == 'N' || key == KEY_ESCAPE)
        question->answer = NAME_IS_ANOTHERS;
    pane->ui->done |= question->answer != NAME_UNANSWERED;
    return true;
}

const PaneKind same_name_pane = {.screens = SCREEN_SAME_NAME, .draw = draw, .event = take_answer};
