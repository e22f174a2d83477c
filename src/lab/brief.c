#include "lab/brief.h"

#include <stdlib.h>

#include "base/nearest.h"
#include "lab/simulator.h"

static bool find_bot(const Design *design, const char *name, BotKind *bot, Buffer *why)
{
    const char *names[MOST_BOTS + 1] = {0};
    for (int i = 0; i < design->bot_count; i++)
        names[i] = design_bot_name(design, i);
    int found = design_find_bot(design, name);
    if (found < 0)
        buffer_printf(why, "this design has no bot \"%s\"; %s", excerpt(name).text,
                      nearest_advice(name, names).text);
    *bot = found;
    return found >= 0;
}

void brief_read_goals(Brief *brief, Problems *problems)
{
    const Document *document = &brief->base->document;
    for (int i = 0, line; (line = brief_line(document, "goal", i)) >= 0; i++) {
        Goal goal;
        Buffer why = {0};
        char *bot = goal_parse(&goal, document->lines[line].value, &why);
        if (bot && find_bot(brief->base->design, bot, &goal.bot, &why))
            brief->goals[brief->goal_count++] = goal;
        else
            problems_error(problems, document_place(document, line), "%s", why.bytes);
        buffer_free(&why);
        free(bot);
    }
}

void brief_read_keys(Brief *brief, Problems *problems)
{
    const Document *document = &brief->base->document;
    for (int i = 0, line; (line = brief_line(document, "vary", i)) >= 0; i++) {
        KeyRequest request = {brief->base, document->lines[line].value,
                              document_place(document, line), .needs_range = true};
        if (varied_key_read(brief->keys, brief->key_count, request, problems) == KEY_READ)
            brief->key_count++;
    }
}

bool brief_read(Brief *brief, const Resolved *base, int jobs, Problems *problems)
{
    *brief = (Brief){base, .plan = {BRIEF_GAMES, 1, 1, FORECAST_SECONDS, jobs}};
    int errors_before = problems->errors;
    brief_read_goals(brief, problems);
    brief_read_keys(brief, problems);
    return problems->errors == errors_before;
}

int brief_bots(const Brief *brief, BotKind *bots)
{
    bool listed[MOST_BOTS] = {0};
    int count = 0;
    for (const Goal *goal = brief->goals; goal < brief->goals + brief->goal_count; goal++) {
        if (!listed[goal->bot])
            bots[count++] = goal->bot;
        listed[goal->bot] = true;
    }
    return count;
}

double brief_seconds(const Brief *brief)
{
    double seconds = brief->plan.seconds;
    for (const Goal *goal = brief->goals; goal < brief->goals + brief->goal_count; goal++)
        if (goal->metric->hidden_by_cap)
            seconds = fmax(seconds, 1.5 * (isfinite(goal->high) ? goal->high : goal->low));
    return seconds;
}
