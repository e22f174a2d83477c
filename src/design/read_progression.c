#include "design/read.h"

#include <stdlib.h>

#include "base/number.h"
#include "base/text.h"
#include "curve/fit.h"
#include "design/section.h"

bool document_is_progression(const Document *document)
{
    return document_section(document, "progression") >= 0 ||
           (document_section(document, "anchors") >= 0 && document_section(document, "game") < 0);
}

/* Reads lines of "LEVEL = number". */
static void read_by_level(const Document *document, const char *section, const Option *option,
                          double *values, int last_level, Problems *problems)
{
    int seen_at[PROGRESSION_MOST_LEVELS + 1] = {0};
    for (int line = document_section(document, section); document_each_key(document, &line);) {
        const char *key = document->lines[line].name;
        double level;
        if (number_parse(key, &level) != NUMBER_OK || level != floor(level) || level < 1 ||
            level > last_level) {
            problems_error(problems, document_place(document, line),
                           "\"%s\" is not a level; under [%s], write LEVEL = %s, with a whole "
                           "level from 1 to %d",
                           excerpt(key).text, section, option->name, last_level);
        } else if (seen_at[(int)level]) {
            section_report_twice(document, line, seen_at[(int)level], problems);
        } else {
            seen_at[(int)level] = line;
            section_read_value(document, line, option, &values[(int)level], problems);
        }
    }
}

/* Away from its anchors, a polynomial can dive and an exponential can overflow. */
static void check_every_level(const Progression *progression, Place place, Problems *problems,
                              Problems *warnings)
{
    const double most_minutes = 1e100;
    const Curve *curve = &progression->fit.curve;
    int below_zero = 0;
    for (int level = progression->settings.levels; level >= 1; level--) {
        double minutes = curve_at(curve, level);
        if (!(fabs(minutes) < most_minutes)) {
            problems_error(problems, place,
                           "the %s curve passes 1e100 minutes by level %d; give an anchor near "
                           "that level, fewer levels or another family",
                           curve->family->name, level);
            return;
        }
        below_zero = minutes < -1e-6 ? level : below_zero;
    }
    if (below_zero)
        problems_warn(warnings, place,
                      "the %s curve is below 0 at level %d, which then takes no time; add an "
                      "anchor there, or choose another family",
                      curve->family->name, below_zero);
}

static void solve(const Document *document, Progression *progression, Problems *problems,
                  Problems *warnings)
{
    const ProgressionSettings *settings = &progression->settings;
    int heading = document_section(document, "progression");
    int given = !isnan(settings->limit) + !isnan(settings->steepness) + !isnan(settings->midpoint);
    if (given == 1 || given == 2) {
        const char *key = !isnan(settings->limit)       ? "limit"
                          : !isnan(settings->steepness) ? "steepness"
                                                        : "midpoint";
        problems_error(problems, document_key_place(document, heading, key),
                       "%s is given without the rest of the curve; give limit, steepness and "
                       "midpoint together, or none of them to fit the anchors",
                       key);
        return;
    }
    progression_solve(progression);
    int anchors = document_section(document, "anchors");
    Place place = document_place(document, anchors < 0 ? heading : anchors);
    if (!fit_has_curve(progression->fit.status)) {
        problems_error(problems, place, "%s, as LEVEL = minutes under [anchors]",
                       fit_explain(&progression->fit));
        return;
    }
    Place family = document_key_place(document, heading, "family");
    check_every_level(progression, family, problems, warnings);
    if (progression->is_doubtful)
        fit_warn(&progression->fit, &progression->alternative, "level", ADVISE_KEYS, place,
                 warnings);
    if (progression->by_hand && settings->family != FAMILY_sigmoid)
        problems_warn(warnings, family,
                      "family = %s changes nothing, since limit, steepness and midpoint set a "
                      "sigmoid by hand; take those three out to fit the anchors",
                      family_names[settings->family]);
}

Progression *read_progression(const Document *document, Problems *problems, Problems *warnings)
{
    static const char *const known[] = {"progression", "anchors", "spikes", NULL};
    int errors_before = problems->errors;
    Progression *progression = progression_new();
    section_check_outline(document, problems);
    for (int line = -1; document_each_section(document, "", &line) && !problems_full(problems);) {
        const char *name = document->lines[line].name;
        if (text_same(name, "progression"))
            section_read(document, line, progression_options, &progression->settings, NULL,
                         problems);
        else if (!text_same(name, "anchors") && !text_same(name, "spikes"))
            section_report_unknown(document, line, known, problems);
    }
    /* An anchor past the last level still shapes the curve, but a spike there would do nothing. */
    read_by_level(document, "anchors", &anchor_option, progression->anchors,
                  PROGRESSION_MOST_LEVELS, problems);
    read_by_level(document, "spikes", &spike_option, progression->spikes,
                  progression->settings.levels, problems);
    if (problems->errors == errors_before)
        solve(document, progression, problems, warnings);
    if (problems->errors == errors_before)
        return progression;
    free(progression);
    return NULL;
}
