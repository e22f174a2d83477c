/* The first screen under --ask-name. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "canvas/label.h"
#include "canvas/widgets.h"
#include "recording/player_name.h"
#include "scores/score.h"
#include "ui/core/pane.h"
#include "ui/core/prompt.h"

typedef struct {
    Prompt prompt;
    const char *fault;
} NameCard;

static void draw(Pane *pane)
{
    NameCard *asking = pane->state;
    TEXT_SET(asking->prompt.label, "Your name:");
    Area card = draw_card(pane->area, 52, 8, INK_SKY, "Welcome to ramplab");
    draw_text(card, 0, 1, INK_PLAIN, "Your scores and designs are kept under your name.");
    prompt_draw(&asking->prompt, area_part(card, 0, 3, card.width, 1));
    draw_wrapped(area_part(card, 0, 5, card.width, 2), 0, INK_RED | BOLD,
                 asking->fault ? asking->fault : "");
    draw_hints(card, 0, 7, "[Enter] play   [Ctrl-C] leave");
}

static bool take_typing(Pane *pane, const Event *event)
{
    NameCard *asking = pane->state;
    if (event->kind != EVENT_KEY || !prompt_key(&asking->prompt, event))
        return true;
    char *typed = text_trimmed(asking->prompt.text, strlen(asking->prompt.text));
    asking->fault = name_fault(typed);
    if (!asking->fault) {
        text_copy(pane->ui->model, PLAYER_NAME_SIZE, typed);
        pane->ui->done = true;
    }
    free(typed);
    return true;
}

const PaneKind ask_name_pane = {
    .screens = SCREEN_NAME,
    .state_size = sizeof(NameCard),
    .draw = draw,
    .event = take_typing,
};
