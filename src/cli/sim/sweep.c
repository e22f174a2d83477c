#include "cli/sim/sim.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"

static int refuse_form(const char *argument)
{
    return usage_error("--sweep %s is not KEY=FROM:TO:STEP, with a step that leads from FROM to "
                       "TO, or KEY=a,b,c; write, for example, game.gap=30:60:10",
                       excerpt(argument).text);
}

static int set_count(Sweep *sweep, const char *argument, double count)
{
    if (count > MOST_SWEEP_POINTS)
        return usage_error("--sweep %s has too many steps; the limit is 2,500",
                           excerpt(argument).text);
    sweep->count = (int)count;
    return EXIT_SUCCESS;
}

static int read_range(Sweep *sweep, const char *argument, const char *values)
{
    double range[3];
    if (!parse_numbers(values, range, 3) || range[2] == 0 || (range[1] - range[0]) * range[2] < 0)
        return refuse_form(argument);
    int status = set_count(sweep, argument, floor((range[1] - range[0]) / range[2] + 1e-9) + 1);
    for (int i = 0; i < sweep->count; i++) {
        sweep->numbers[i] = number_rounded(range[0] + i * range[2], 10);
        sweep->texts[i] = memory_string(number_exact(sweep->numbers[i]).text);
    }
    return status;
}

/* A comma in brackets belongs to a formula. */
static size_t item_length(const char *text)
{
    size_t length = 0;
    for (int depth = 0; text[length] && (text[length] != ',' || depth > 0); length++)
        depth += (text[length] == '(') - (text[length] == ')');
    return length;
}

static int read_list(Sweep *sweep, const char *argument, const char *values)
{
    int count = 1;
    for (const char *rest = values; *(rest += item_length(rest)); rest++)
        count++;
    int status = count < 2 ? refuse_form(argument) : set_count(sweep, argument, count);
    for (int i = 0; status == EXIT_SUCCESS && i < sweep->count; i++) {
        char *text = sweep->texts[i] = text_trimmed(values, item_length(values));
        values += item_length(values) + (i + 1 < count);
        sweep->is_numeric &= number_parse(text, &sweep->numbers[i]) == NUMBER_OK;
        /* These are what decimal commas, or commas between thousands, would make. */
        bool odd = !*text || (text[0] == '0' && text[1] >= '0' && text[1] <= '9');
        for (int earlier = 0; earlier < i; earlier++)
            odd |= text_same(sweep->texts[earlier], text);
        if (odd)
            status = usage_error("--sweep %s has \"%s\" as a value, which is empty, repeated or "
                                 "part of a number; commas part the values, so write 1.5 and 1000",
                                 excerpt(argument).text, excerpt(text).text);
    }
    return status;
}

int sweep_read(Sweep *sweep, const char *argument)
{
    const char *equals = strchr(argument, '=');
    if (!equals)
        return refuse_form(argument);
    TEXT_SET(sweep->key, "%.*s", (int)(equals - argument), argument);
    sweep->is_numeric = true;
    sweep->is_list = !strchr(equals, ':') || strchr(equals, '?');
    return (sweep->is_list ? read_list : read_range)(sweep, argument, equals + 1);
}

void sweep_remove(Sweep *sweep, const bool *unwanted)
{
    int kept = 0;
    for (int i = 0; i < sweep->count; i++) {
        if (unwanted[i]) {
            free(sweep->texts[i]);
        } else {
            sweep->texts[kept] = sweep->texts[i];
            sweep->numbers[kept++] = sweep->numbers[i];
        }
    }
    sweep->count = kept;
}

void sweep_free(Sweep *sweep)
{
    for (int i = 0; i < sweep->count; i++)
        free(sweep->texts[i]);
}
