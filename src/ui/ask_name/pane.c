/* The first screen under --ask-name. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "canvas/draw.h"
#include "ui/core/pane.h"
#include "ui/core/prompt.h"
#include "ui/tabs/tab.h"

typedef struct {
    Prompt prompt;
    const char *fault;
    bool in_use; /* and they have yet to say whether it is theirs */
} NameCard;

static const char help[] =
    "Any name of up to 24 letters will do. Give the same one next time to find your games.";

static void draw(Pane *pane)
{
    NameCard *asking = pane->state;
    if (asking->in_use) {
        Area card = draw_card(pane->area, 62, 7, INK_SKY, "Is that you?");
        draw_format(card, 0, 1, INK_YELLOW | BOLD, "%s is here already.", asking->prompt.text);
        draw_text(card, 0, 3, INK_PLAIN,
                  "Two people with one name would share their games and guess.");
        draw_hints(card, 0, 5, "[y] it is me, back again   [n] choose another name");
        if (asking->fault)
            draw_text(card, 0, 6, INK_PLAIN,
                      "Say y only if you gave this name before, in another window.");
        return;
    }
    TEXT_SET(asking->prompt.label, "Your name:");
    Area card = draw_card(pane->area, 52, 8, INK_SKY, "Welcome to ramplab");
    draw_text(card, 0, 1, INK_PLAIN, "Your scores and designs are kept under your name.");
    prompt_draw(&asking->prompt, area_part(card, 0, 3, card.width, 1));
    draw_wrapped(area_part(card, 0, 5, card.width, 2), 0,
                 asking->fault == help ? INK_PLAIN : INK_RED | BOLD,
                 asking->fault ? asking->fault : "");
    draw_hints(card, 0, 7, "[Enter] play   [?] help   [Esc] leave");
}

static bool take_typing(Pane *pane, const Event *event)
{
    NameCard *asking = pane->state;
    NameRequest *request = pane->ui->model;
    uint32_t key = event->pasted ? 0 : event->key;
    if (event->kind != EVENT_KEY)
        return true;
    if (asking->in_use && (key == 'n' || key == 'N' || key == KEY_ESCAPE)) {
        *asking = (NameCard){0};
        return true;
    }
    pane->ui->done = key == KEY_ESCAPE;
    if (key == '?' && (asking->in_use || !*asking->prompt.text)) {
        asking->fault = help;
        return true;
    }
    if (asking->in_use ? key != 'y' && key != 'Y' : !prompt_key(&asking->prompt, event))
        return true;
    char *typed = text_trimmed(asking->prompt.text, strlen(asking->prompt.text));
    asking->fault = name_fault(typed);
    asking->in_use = !asking->in_use && !asking->fault && request->board &&
                     student_is_here(request->board, typed);
    pane->ui->done = !asking->fault && !asking->in_use;
    if (pane->ui->done)
        TEXT_SET(request->name, "%s", typed);
    free(typed);
    return true;
}

const PaneKind ask_name_pane = {
    .screens = SCREEN_NAME,
    .state_size = sizeof(NameCard),
    .draw = draw,
    .event = take_typing,
};
