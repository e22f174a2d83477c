#include "cli/arguments.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/nearest.h"
#include "base/number.h"
#include "base/text.h"
#include "lab/batch.h"

static const char *const grouping_names[] = {"summary", "level", "second", "game", NULL};

const FlagSpec flag_specs[FLAG_COUNT] = {
    [FLAG_SET] = {"set", "SECTION.KEY=VALUE", .help = "change a value of the design (repeats)",
                  .repeats = true},
    [FLAG_SEED] = {"seed", "N", .help = "the seed for random numbers", .max = UINT32_MAX,
                   .whole = true},
    [FLAG_FORMAT] = {"format", "FORMAT", .help = "table, csv or json", .choices = format_names},
    [FLAG_SVG] = {"svg", "FILE", .help = "also draw a chart in FILE"},
    [FLAG_OUTPUT] = {"output", "FILE", .help = "write the design to FILE, safely"},
    [FLAG_STRICT] = {"strict", .help = "fail on warnings too"},
    [FLAG_EVENTS] = {"events", "EVENTS", .help = "one a second: h a hit, m a miss, . nothing"},
    [FLAG_RUNS] = {"runs", "N", .help = "take the mean of N runs (1)", .min = 1, .max = 1e6,
                   .whole = true},
    [FLAG_DIFF] = {"diff", .help = "fit the differences of running totals"},
    [FLAG_RESIDUALS] = {"residuals", .help = "list the points and their residuals"},
    [FLAG_BOT] = {"bot", "NAME", .help = "novice, average, expert, idle or masher", .repeats = true,
                  .choices = bot_names},
    [FLAG_GAMES] = {"games", "N", .help = "games for each bot and design", .min = 1, .max = 1e7,
                    .whole = true},
    [FLAG_FIRST_GAME] = {"first-game", "N", .help = "the number of the first game (1)", .max = 1e9,
                         .whole = true},
    [FLAG_SECONDS] = {"seconds", "S", .help = "stop each run at S seconds of play", .min = 0.25,
                      .max = 86400},
    [FLAG_BY] = {"by", "ROWS", .help = "a row for each level, second or game",
                 .choices = grouping_names},
    [FLAG_SWEEP] = {"sweep", "KEY=FROM:TO:STEP", .help = "try each value of a key (repeats)",
                    .repeats = true},
    [FLAG_VARY] = {"vary", "KEY=LO:HI", .help = "a key that may change (up to 8)", .repeats = true},
    [FLAG_GOAL] = {"goal", "BOT.METRIC=VALUE", .help = "for seconds, score or hit_rate (repeats)",
                   .repeats = true},
    [FLAG_TOLERANCE] = {"tolerance", "SHARE", .help = "how near counts as met (0.05)", .min = 0.001,
                        .max = 1},
    [FLAG_JOBS] = {"jobs", "N", .help = "threads for the bots", .min = 1, .max = MOST_JOBS,
                   .whole = true},
    [FLAG_NAME] = {"name", "PLAYER", .help = "use this player's own scores and designs"},
    [FLAG_ASK_NAME] = {"ask-name", .help = "ask for the player's name first"},
    [FLAG_BOARD] = {"board", "DIR", .help = "the class board's folder (or RAMPLAB_BOARD)"},
    [FLAG_WATCH] = {"watch", .help = "show the board live"},
    [FLAG_OFFSET] = {"offset", "MS", .help = "the lag to grade presses by, unmeasured",
                     .min = -1000, .max = 5000},
    [FLAG_BUDGET] = {"budget", "BYTES", .help = "send at most this many bytes a second", .min = 200,
                     .max = 1e9},
    [FLAG_ASCII] = {"ascii", .help = "draw with ASCII only"},
    [FLAG_HELP] = {"help", .help = "show this help"},
    [FLAG_VERSION] = {"version", .help = "show the version"},
};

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
static bool check_value(const FlagSpec *spec, const char *text, double *number)
{
    if (!spec->choices && spec->max == 0)
        return true;
    char name[32];
    TEXT_SET(name, "--%s", spec->name);
    Option option = {.name = name,
                     .type = spec->choices ? OPTION_WHOLE : OPTION_NUMBER,
                     .min = spec->min,
                     .max = spec->max,
                     .choices = spec->choices};
    int index = 0;
    Buffer why = {0};
    bool ok = option_parse(&option, text, spec->choices ? (void *)&index : number, &why);
    if (spec->choices)
        *number = index;
    if (!ok)
        usage_error("%s", why.bytes);
    buffer_free(&why);
    if (!ok || !spec->whole || *number == floor(*number))
        return ok;
    usage_error("%s = %s has a fraction; use a whole number", name, text);
    return false;
}

static bool add_value(Arguments *arguments, Flag flag, const char *text)
{
    const FlagSpec *spec = &flag_specs[flag];
    FlagValues *values = &arguments->flags[flag];
    if (flag == FLAG_SET && !strpbrk(text, "=:")) {
        usage_error("--set %s has no value; write --set SECTION.KEY=VALUE", excerpt(text).text);
        return false;
    }
    if (flag == FLAG_SET)
        edits_add_argument(&arguments->sets, "--set", text, &arguments->set_errors);
    if (flag == FLAG_SET || !spec->repeats)
        values->count = 0;
    if (values->count == MOST_REPEATS) {
        usage_error("--%s is given too often; the limit is %d", spec->name, MOST_REPEATS);
        return false;
    }
    values->texts[values->count++] = text;
    return check_value(spec, text, &values->number);
}

/* -1, after an error, if there is none. */
static int find_flag(const char *word)
{
    const char *start = word + strspn(word, "-");
    char *name = memory_substring(start, strcspn(start, "="));
    Nearest nearest = {.typed = name};
    int found = strcmp(word, "-h") == 0 ? FLAG_HELP : -1;
    for (int flag = 0; flag < FLAG_COUNT; flag++) {
        nearest_offer(&nearest, flag_specs[flag].name);
        if (start == word + 2 && strcmp(name, flag_specs[flag].name) == 0)
            found = flag;
    }
    if (found < 0)
        usage_error("there is no option %s; the nearest is --%s", excerpt(word).text, nearest.best);
    free(name);
    return found;
}

/* Returns how many words it took; 0 after an error. */
static int take_flag(Arguments *arguments, int count, char **words)
{
    int flag = find_flag(words[0]);
    if (flag < 0)
        return 0;
    const FlagSpec *spec = &flag_specs[flag];
    const char *equals = strchr(words[0], '=');
    bool takes_next = spec->value_name && !equals;
    if (!spec->value_name && equals)
        usage_error("--%s takes no value", spec->name);
    else if (takes_next && count < 2)
        usage_error("--%s needs a value: --%s %s", spec->name, spec->name, spec->value_name);
    else if (add_value(arguments, (Flag)flag, takes_next ? words[1] : equals ? equals + 1 : ""))
        return 1 + takes_next;
    return 0;
}

bool arguments_parse(Arguments *arguments, int count, char **words)
{
    *arguments = (Arguments){.operands = words};
    bool flags_over = false;
    for (int i = 0, taken = 1; i < count; i += taken) {
        taken = 1;
        if (flags_over || words[i][0] != '-' || !words[i][1])
            words[arguments->operand_count++] = words[i];
        else if (strcmp(words[i], "--") == 0)
            flags_over = true;
        else
            taken = take_flag(arguments, count - i, words + i);
        if (taken == 0)
            return false;
    }
    return true;
}

void arguments_free(Arguments *arguments)
{
    edits_free(&arguments->sets);
    problems_free(&arguments->set_errors);
}

const char *flag_text(const Arguments *arguments, Flag flag)
{
    const FlagValues *values = &arguments->flags[flag];
    return values->count ? values->texts[values->count - 1] : NULL;
}

double flag_number(const Arguments *arguments, Flag flag, double otherwise)
{
    return flag_given(arguments, flag) ? arguments->flags[flag].number : otherwise;
}

bool parse_numbers(const char *text, double *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        size_t length = strcspn(text, ":");
        char *part = text_trimmed(text, length);
        bool ok = number_parse(part, &numbers[i]) == NUMBER_OK &&
                  (text[length] == ':') == (i + 1 < count);
        free(part);
        if (!ok)
            return false;
        text += length + (i + 1 < count);
    }
    return true;
}
