#include "base/option.h"

#include <string.h>

#include "base/maths.h"
#include "base/number.h"
#include "base/text.h"

enum { BOUND_DECIMALS = 9 };

const Option *option_find(const Option *table, const char *name)
{
    for (; table->name; table++)
        if (text_same(table->name, name))
            return table;
    return NULL;
}

static void store(const Option *option, void *values, double number)
{
    void *field = (char *)values + option->offset;
    if (option->type == OPTION_NUMBER)
        *(double *)field = number;
    else
        *(int *)field = (int)number;
}

void option_set_defaults(const Option *table, void *values)
{
    for (; table->name; table++) {
        if (table->fallback)
            option_parse(table, table->fallback, values, (Place){0}, IGNORE_PROBLEMS);
        else if (table->type == OPTION_NUMBER)
            store(table, values, NAN);
    }
}

Advice option_range(const Option *option)
{
    Advice range;
    TEXT_SET(range.text, "%s to %s", number_short(option->min, BOUND_DECIMALS).text,
             number_short(option->max, BOUND_DECIMALS).text);
    return range;
}

static size_t text_size(const Option *option)
{
    return option->max > OPTION_TEXT_SIZE ? (size_t)option->max + 1 : OPTION_TEXT_SIZE;
}

Advice option_allowed(const Option *option)
{
    Advice allowed;
    if (option->choices)
        allowed = names_as_choices(option->choices);
    else if (option->type == OPTION_TEXT)
        TEXT_SET(allowed.text, "text of up to %zu bytes", text_size(option) - 1);
    else
        TEXT_SET(allowed.text, "a %snumber from %.80s",
                 option->type == OPTION_WHOLE ? "whole " : "", option_range(option).text);
    return allowed;
}

static bool refuse(const Option *option, const char *text, const char *fault, Place place,
                   Problems *problems)
{
    Advice allowed = option_allowed(option);
    if (option->unit)
        TEXT_ADD(allowed.text, " (%s)", option->unit);
    if (*text)
        problems_error(problems, place, "%s = %s %s; use %s", option->name, excerpt(text).text,
                       fault, allowed.text);
    else
        problems_error(problems, place, "%s has no value; use %s", option->name, allowed.text);
    return false;
}

bool option_is_switch(const Option *option)
{
    return option->choices && names_count(option->choices) == 2 &&
           name_index("on", option->choices) == 1;
}

static bool parse_choice(const Option *option, const char *text, void *values, Place place,
                         Problems *problems)
{
    static const char *const other_words[] = {"no", "yes", "false", "true", "0", "1", NULL};
    int index = name_index(text, option->choices);
    if (index < 0 && option_is_switch(option))
        index = name_index(text, other_words) % 2;
    if (index >= 0) {
        store(option, values, index);
        return true;
    }
    if (!*text)
        return refuse(option, text, "", place, problems);
    problems_error(problems, place, "%s = %s is not a choice; %s", option->name, excerpt(text).text,
                   nearest_advice(text, option->choices).text);
    return false;
}

static bool in_range(const Option *option, double number)
{
    return number >= option->min && number <= option->max;
}

bool option_set_number(const Option *option, double number, void *values)
{
    if (!in_range(option, number) || (option->type == OPTION_WHOLE && number != floor(number)))
        return false;
    store(option, values, number);
    return true;
}

static bool parse_number(const Option *option, const char *text, void *values, Place place,
                         Problems *problems)
{
    double number;
    NumberStatus status = number_parse(text, &number);
    if (status == NUMBER_AMBIGUOUS) {
        problems_error(problems, place,
                       "%s = %s is ambiguous, as the comma may mark thousands; write %s or %s",
                       option->name, text, number_exact(number * 1000).text,
                       number_exact(number).text);
        return false;
    }
    if (status != NUMBER_OK)
        return refuse(option, text, "is not a number", place, problems);
    return option_set_number(option, number, values) ||
           refuse(option, text, in_range(option, number) ? "has a fraction" : "is out of range",
                  place, problems);
}

bool option_parse(const Option *option, const char *text, void *values, Place place,
                  Problems *problems)
{
    if (option->choices)
        return parse_choice(option, text, values, place, problems);
    if (option->type != OPTION_TEXT)
        return parse_number(option, text, values, place, problems);
    if (strlen(text) >= text_size(option))
        return refuse(option, text, "is too long", place, problems);
    text_copy((char *)values + option->offset, text_size(option), text);
    return true;
}

bool option_is_numeric(const Option *option)
{
    return option->type != OPTION_TEXT && !option->choices;
}

double option_number(const Option *option, const void *values)
{
    const void *field = (const char *)values + option->offset;
    return option->type == OPTION_NUMBER ? *(const double *)field : *(const int *)field;
}

const char *option_text(const Option *option, const void *values)
{
    return (const char *)values + option->offset;
}

static OptionValue spell(const Option *option, double number)
{
    OptionValue value = {""};
    if (option->choices)
        text_copy(value.text, sizeof value.text, number < 0 ? "" : option->choices[(int)number]);
    else if (!isnan(number))
        text_copy(value.text, sizeof value.text, number_exact(number).text);
    return value;
}

OptionValue option_value(const Option *option, const void *values)
{
    if (option->type != OPTION_TEXT)
        return spell(option, option_number(option, values));
    OptionValue value;
    text_copy(value.text, sizeof value.text, option_text(option, values));
    return value;
}

OptionValue option_nudged(const Option *option, const void *values, int steps)
{
    if (option->type == OPTION_TEXT)
        return option_value(option, values);
    double number = option_number(option, values);
    if (option->choices) {
        int count = names_count(option->choices);
        return spell(option, (((int)number + steps) % count + count) % count);
    }
    if (isnan(number))
        return spell(option, clamp(1, option->min, option->max));

    double step = option->step;
    if (step == 0)
        step =
            option->type == OPTION_WHOLE || number == 0 ? 1 : number_round_step(fabs(number) / 40);
    return spell(option, clamp(snap(number + steps * step), option->min, option->max));
}
