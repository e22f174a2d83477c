/* One line of typing. */
#ifndef RAMPLAB_UI_CORE_PROMPT_H
#define RAMPLAB_UI_CORE_PROMPT_H

#include "base/option.h"
#include "canvas/canvas.h"
#include "term/input.h"

typedef struct {
    bool open;
    char label[96];
    char text[OPTION_TEXT_SIZE];
    size_t after_cursor; /* bytes, so that text put in by the caller starts with it at the end */
} Prompt;

void prompt_open(Prompt *prompt, const char *label);

/* Returns true on Enter. Enter and Esc both close it. A pasted Enter does nothing. */
bool prompt_key(Prompt *prompt, const Event *event);
void prompt_draw(const Prompt *prompt, Area row);

#endif
