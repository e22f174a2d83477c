#include "lab/varied_key.h"

#include <math.h>
#include <stdlib.h>

#include "base/number.h"
#include "base/text.h"

VariedKey varied_key(const Section *section, const Option *option)
{
    VariedKey key = {.whole = option->type == OPTION_WHOLE,
                     .value = option_number(option, section->values),
                     .low = NAN,
                     .high = NAN};
    TEXT_SET(key.section, "%s", section->name);
    TEXT_SET(key.name, "%s", option->name);
    return key;
}

Sentence varied_key_path(const VariedKey *key)
{
    return sentence("%s.%s", key->section, key->name);
}

bool resolve_varied(Resolved *resolved, const Resolved *base, const VariedKey *keys,
                    const double *values, int count, Problems *problems)
{
    Edits edits = {0};
    for (int i = 0; i < count; i++)
        if (values[i] != keys[i].value && !isnan(values[i]))
            edits_set(&edits, keys[i].section, keys[i].name, number_exact(values[i]).text);
    bool sound = resolve(resolved, &base->document, &(Edits){0}, &edits, problems);
    edits_free(&edits);
    return sound;
}

/* Setting the key to anything gets the reader's own account of what is wrong with its name. */
static void explain_unknown_key(KeyRequest request, char *path, Problems *problems)
{
    char *dot = strrchr(path, '.');
    if (!dot)
        return;
    *dot = '\0';
    Edits edits = {0};
    Resolved unused;
    Place place = request.place;
    char *origin = place.line ? format_new("%s:%d", place.source, place.line) : NULL;
    edits_add(&edits,
              (Edit){EDIT_SET, path, dot + 1, "1", .origin = origin ? origin : place.source});
    resolve(&unused, &request.base->document, &(Edits){0}, &edits, problems);
    resolved_free(&unused);
    edits_free(&edits);
    free(origin);
}

const Option *named_key_find(KeyRequest request, bool numeric, Section *section, Problems *problems)
{
    const Design *design = request.base->design;
    int errors_before = problems->errors;
    char *path = text_trimmed(request.text, strcspn(request.text, "="));
    const Option *option = design_find_key(design, path, section);
    if (!option)
        explain_unknown_key(request, path, problems);
    free(path);
    if (problems->errors > errors_before)
        return NULL;
    if (!option)
        problems_error(
            problems, request.place,
            "this is not a key of the design; name one as SECTION.KEY, such as game.gap");
    else if (numeric && !option_is_numeric(option) && section->formulas)
        problems_error(problems, request.place,
                       "this key holds a formula; move one of its constants, as constants.NAME (a "
                       "number in it can be given a name under [constants])");
    else if (numeric && !option_is_numeric(option))
        problems_error(problems, request.place,
                       "this is not a key that holds a number; name one such as game.gap, or try "
                       "a list of words with sim --sweep KEY=a,b,c");
    return problems->errors == errors_before ? option : NULL;
}

void warn_if_unread(const Design *design, const Section *section, const Option *option, Place place,
                    Problems *problems)
{
    if (section->is_lever && option->cosmetic)
        problems_warn(problems, place,
                      "this key changes nothing%s; choose a level's own key, or a number of "
                      "[ladder] that has a name under [constants]",
                      option == section->options ? ", since every level sets the lever" : "");
    else if (!rule_reads_key(design, section, option))
        problems_warn(problems, place,
                      "the rule %s does not read this key, so it changes nothing; choose another "
                      "key, or another rule with --set difficulty.rule=RULE",
                      rule_names[design->difficulty.rule]);
}

static bool range_is_allowed(const Option *option, const double range[2], Place place,
                             Problems *problems)
{
    Option bare = *option;
    bare.offset = 0;
    bool allowed = true;
    for (int end = 0; end < 2; end++) {
        union {
            int whole;
            double number;
        } unused;
        allowed &= option_parse(&bare, number_exact(range[end]).text, &unused, place, problems);
    }
    return allowed;
}

KeyReading varied_key_read(VariedKey *keys, int index, KeyRequest request, Problems *problems)
{
    const char *equals = strchr(request.text, '=');
    double range[2] = {NAN, NAN};
    if (equals && (!parse_numbers(equals + 1, range, 2) || range[0] >= range[1])) {
        problems_error(problems, request.place,
                       "this is not KEY or KEY=LO:HI with LO below HI; write, for example, "
                       "game.gap=30:90");
        return KEY_MISWRITTEN;
    }
    Section section;
    const Option *option = named_key_find(request, true, &section, problems);
    if (!option || (equals && !range_is_allowed(option, range, request.place, problems)))
        return KEY_REFUSED;
    warn_if_unread(request.base->design, &section, option, request.place, problems);
    VariedKey *key = &keys[index];
    *key = varied_key(&section, option);
    key->low = range[0];
    key->high = range[1];
    if (!equals && request.needs_range)
        key_choose_range(key, option);
    for (const VariedKey *earlier = keys; earlier < key; earlier++) {
        if (text_same(varied_key_path(earlier).text, varied_key_path(key).text)) {
            problems_error(problems, request.place, "this names a key twice; keep one");
            return KEY_MISWRITTEN;
        }
    }
    return KEY_READ;
}
