/* Typing in the tuning pane. A formula is tried at every key, so that the plot can follow it. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "ui/tuning/tuning.h"

void tuning_stop_typing(TuningPane *pane)
{
    pane->prompt.open = false;
    resolved_free(&pane->preview);
    *pane->fault = '\0';
}

void tuning_ask(TuningPane *pane, const char *question, TuningAnswer *answer)
{
    tuning_stop_typing(pane);
    prompt_open(&pane->prompt, question);
    pane->answer = answer;
}

static bool take_value(TuningPane *pane, Tab *tab, const char *text)
{
    TuningRow row = tuning_row(tab, pane->row);
    /* A key that is not set is shown as "-". */
    return tuning_set(tab, &row, strcmp(text, "-") == 0 ? "" : text);
}

void tuning_ask_value(TuningPane *pane, const TuningRow *row, const char *start)
{
    tuning_ask(pane, sentence("%s =", row->option->name).text, take_value);
    TEXT_SET(pane->prompt.text, "%s", start);
}

/* The prompt above it already shows the key and its formula. */
static const char *without_formula(const char *message)
{
    const char *place = strstr(message, ": at ");
    const char *result = strstr(message, " gives ");
    return place ? place + 2 : result ? result + 1 : message;
}

/* The last formula that made sense stays on the plot while the next is half typed. */
static void preview(TuningPane *pane, const Tab *tab, const TuningRow *row, const char *text)
{
    Edits edits = edits_copy(&tab->draft.edits);
    edits_set(&edits, row->section.name, row->option->name, text);
    Problems problems = {0};
    Resolved tried;
    *pane->fault = '\0';
    if (resolve(&tried, &tab->draft.file, &tab->draft.flags, &edits, &problems)) {
        resolved_free(&pane->preview);
        pane->preview = tried;
    } else {
        TEXT_SET(pane->fault, "%s", without_formula(problems.items[0].message));
    }
    problems_free(&problems);
    edits_free(&edits);
}

/* Were its first mark left to the game, ".5" would be taken for 5. */
static bool starts_number(uint32_t key, const Option *option)
{
    return (key >= '0' && key <= '9') || key == '.' || key == ',' ||
           (key == '-' && option_is_numeric(option) && option->min < 0);
}

bool tuning_type(TuningPane *pane, Tab *tab, const Event *event)
{
    tuning_follow(pane, tab);
    TuningRow row = tuning_row(tab, pane->row);
    if (!pane->prompt.open && !event->pasted && starts_number(event->key, row.option))
        tuning_ask_value(pane, &row, "");
    if (!pane->prompt.open)
        return false;
    bool entered = prompt_key(&pane->prompt, event);
    bool is_formula = pane->answer == take_value && row.section.formulas;
    char *text = text_trimmed(pane->prompt.text, strlen(pane->prompt.text));
    /* A refused formula is too much work to type again. */
    if (entered && *text && !pane->answer(pane, tab, text))
        pane->prompt.open = is_formula;
    if (!pane->prompt.open)
        tuning_stop_typing(pane);
    else if (is_formula && *text)
        preview(pane, tab, &row, text);
    free(text);
    return true;
}
