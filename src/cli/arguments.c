#include "cli/arguments.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/nearest.h"
#include "base/option.h"
#include "base/text.h"

int usage_error(const char *format, ...)
{
    Buffer message = {0};
    Buffer safe = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&message, format, arguments);
    va_end(arguments);
    buffer_add_printable(&safe, buffer_text(&message));
    fprintf(stderr, "ramplab: error: %s\nTry \"ramplab --help\".\n", buffer_text(&safe));
    buffer_free(&safe);
    buffer_free(&message);
    return EXIT_BAD_USAGE;
}

/* A number or a choice is checked as a design's key is, and so fails in the same words. */
static bool check_value(const Flag *flag, const char *text, double *number)
{
    if (!flag->choices && flag->max == 0)
        return true;
    char name[32];
    TEXT_SET(name, "--%s", flag->name);
    Option option = {.name = name,
                     .type = flag->choices ? OPTION_WHOLE : OPTION_NUMBER,
                     .min = flag->min,
                     .max = flag->max,
                     .choices = flag->choices};
    int index = 0;
    Problems why = {0};
    bool ok = option_parse(&option, text, flag->choices ? (void *)&index : number, (Place){name, 0},
                           &why);
    if (flag->choices)
        *number = index;
    if (!ok)
        usage_error("%s", why.items[0].message);
    problems_free(&why);
    if (!ok || !flag->whole || *number == floor(*number))
        return ok;
    usage_error("%s = %s has a fraction; use a whole number", name, text);
    return false;
}

static bool add_value(Arguments *arguments, const Flag *flag, const char *text)
{
    int index = (int)(flag_values(arguments, flag) - arguments->given);
    FlagValues *values = &arguments->given[index];
    values->flag = flag;
    if (flag->sets_value && !strpbrk(text, "=:")) {
        usage_error("--set %s has no value; write --set SECTION.KEY=VALUE", excerpt(text).text);
        return false;
    }
    if (flag->sets_value)
        edits_add_argument(&arguments->sets, "--set", text, &arguments->set_errors);
    if (flag->sets_value || !flag->repeats)
        values->count = 0;
    if (values->count == MOST_REPEATS) {
        usage_error("--%s is given too often; the limit is %d", flag->name, MOST_REPEATS);
        return false;
    }
    values->texts[values->count++] = text;
    return check_value(flag, text, &values->number);
}

static bool is_flag(const char *word)
{
    return word[0] == '-' && word[1];
}

static const Flag *find_flag(const Flag *const *known, const char *word)
{
    word = strcmp(word, "-h") == 0 ? "--help" : word;
    size_t length = strcspn(word + 2, "=");
    for (; *known && word[1] == '-'; known++)
        if (strlen((*known)->name) == length && strncmp(word + 2, (*known)->name, length) == 0)
            return *known;
    return NULL;
}

static void report_unknown_flag(const Flag *const *known, const char *word)
{
    const char *start = word + strspn(word, "-");
    char *name = memory_substring(start, strcspn(start, "="));
    Nearest nearest = {.typed = name};
    for (; *known; known++)
        nearest_offer(&nearest, (*known)->name);
    usage_error("there is no option %s; the nearest is --%s", excerpt(word).text, nearest.best);
    free(name);
}

static bool takes_next_word(const Flag *flag, const char *word)
{
    return flag && flag->value_name && !strchr(word, '=');
}

/* Returns how many words it took; 0 after an error. */
static int take_flag(Arguments *arguments, const Flag *const *known, int count, char **words)
{
    const Flag *flag = find_flag(known, words[0]);
    const char *equals = strchr(words[0], '=');
    bool takes_next = takes_next_word(flag, words[0]);
    if (!flag)
        report_unknown_flag(known, words[0]);
    else if (!flag->value_name && equals)
        usage_error("--%s takes no value", flag->name);
    else if (takes_next && count < 2)
        usage_error("--%s needs a value: --%s %s", flag->name, flag->name, flag->value_name);
    else if (add_value(arguments, flag, takes_next ? words[1] : equals ? equals + 1 : ""))
        return 1 + takes_next;
    return 0;
}

const char *first_operand(const Flag *const *known, int count, char *const *words)
{
    for (int i = 0; i < count; i += 1 + takes_next_word(find_flag(known, words[i]), words[i])) {
        if (strcmp(words[i], "--") == 0)
            return i + 1 < count ? words[i + 1] : NULL;
        if (!is_flag(words[i]))
            return words[i];
    }
    return NULL;
}

bool arguments_parse(Arguments *arguments, const Flag *const *known, int count, char **words)
{
    *arguments = (Arguments){.operands = words};
    arguments->given = memory_new((size_t)count + 1, sizeof(FlagValues));
    bool flags_over = false;
    for (int i = 0, taken = 1; i < count; i += taken) {
        taken = 1;
        if (flags_over || !is_flag(words[i]))
            words[arguments->operand_count++] = words[i];
        else if (strcmp(words[i], "--") == 0)
            flags_over = true;
        else
            taken = take_flag(arguments, known, count - i, words + i);
        if (taken == 0)
            return false;
    }
    return true;
}

void arguments_free(Arguments *arguments)
{
    free(arguments->given);
    edits_free(&arguments->sets);
    problems_free(&arguments->set_errors);
}

const FlagValues *flag_values(const Arguments *arguments, const Flag *flag)
{
    const FlagValues *values = arguments->given;
    while (values->flag && values->flag != flag)
        values++;
    return values;
}

const char *flag_text(const Arguments *arguments, const Flag *flag)
{
    const FlagValues *values = flag_values(arguments, flag);
    return values->count ? values->texts[values->count - 1] : NULL;
}

double flag_number(const Arguments *arguments, const Flag *flag, double otherwise)
{
    return flag_given(arguments, flag) ? flag_values(arguments, flag)->number : otherwise;
}
