#include "design/read_parts.h"

#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/nearest.h"
#include "base/number.h"
#include "base/text.h"
#include "design/formula.h"
#include "design/keys.h"

static bool is_plain_number(const char *text)
{
    double unused;
    return number_parse(text, &unused) != NUMBER_INVALID;
}

static FormulaScope scope_of(const Formulas *formulas, const Document *document)
{
    FormulaScope scope = {.first_edition = document->edition == 1};
    for (int i = 0; i < formulas->constant_count; i++)
        formula_scope_add(&scope, formulas->constant_names[i], formulas->constants[i]);
    formula_scope_add(&scope, "pi", PI);
    return scope;
}

static Formula *read_formula(Formulas *formulas, FormulaScope *scope, const Document *document,
                             int line, Problems *problems)
{
    const Line *key = &document->lines[line];
    Buffer why = {0};
    Formula *formula = formula_new(key->value, scope, &why);
    if (!formula)
        problems_error(problems, document_place(document, line), "%s = %s: %s", key->name,
                       excerpt(key->value).text, why.bytes);
    for (int i = 0; i < formulas->constant_count; i++)
        if (scope->used[i])
            TEXT_SET(formulas->used_by[i], "%s", key->name);
    buffer_free(&why);
    return formula;
}

/* `n` is 0 for a formula that has none. */
static bool store_result(const Option *option, double result, void *values, int n,
                         const Document *document, int line, Problems *problems)
{
    if (option_set_number(option, result, values))
        return true;
    Sentence remedy = sentence("it must give %s", option_allowed(option).text);
    if (!isfinite(result))
        remedy = sentence("look for a division by zero, a root or ln of a number below zero, or a "
                          "power that is too large");
    problems_error(problems, document_place(document, line), "%s = %s gives %s%s; %s", option->name,
                   excerpt(document->lines[line].value).text,
                   isfinite(result) ? number_exact(result).text : "no number",
                   n > 0 ? sentence(" at n = %d", n).text : "", remedy.text);
    return false;
}

/* A number, or a formula in the constants so far. */
static void read_number(Formulas *formulas, const Option *option, const Document *document,
                        int line, Problems *problems)
{
    const char *text = document->lines[line].value;
    if (!*text || is_plain_number(text)) {
        section_read_value(document, line, option, formulas, problems);
        return;
    }
    FormulaScope scope = scope_of(formulas, document);
    Formula *formula = read_formula(formulas, &scope, document, line, problems);
    if (formula)
        store_result(option, formula_value(formula), formulas, 0, document, line, problems);
    formula_free(formula);
}

static void read_constant(Formulas *formulas, const Document *document, int line,
                          Problems *problems)
{
    const char *name = document->lines[line].name;
    Place place = document_place(document, line);
    int index = formulas->constant_count;
    if (!is_plain_name(name)) {
        problems_error(problems, place, "\"%s\" cannot name a constant; " PLAIN_NAME_ADVICE,
                       excerpt(name).text);
    } else if (text_same(name, "n")) {
        problems_error(problems, place, "n is the level's number; give this constant another name");
    } else {
        TEXT_SET(formulas->constant_names[index], "%s", name);
        Option *option = &formulas->constant_options[index];
        *option = constant_option;
        option->name = formulas->constant_names[index];
        option->offset = offsetof(Formulas, constants) + (size_t)index * sizeof(double);
        read_number(formulas, option, document, line, problems);
        formulas->constant_count++;
    }
}

static void read_constants(Formulas *formulas, const Document *document, int heading,
                           Problems *problems)
{
    for (int line = heading, count = 0; document_each_key(document, &line);) {
        if (++count > MOST_CONSTANTS) {
            problems_error(problems, document_place(document, line),
                           "too many constants; the limit is %d", MOST_CONSTANTS);
            return;
        }
        int first = document_key(document, heading, document->lines[line].name);
        if (first < line)
            section_report_twice(document, line, first, problems);
        else
            read_constant(formulas, document, line, problems);
    }
}

static Option as_text(Option option, int index)
{
    option.type = OPTION_TEXT;
    option.max = 0;
    option.offset = offsetof(Formulas, texts) + (size_t)index * OPTION_TEXT_SIZE;
    return option;
}

static void read_ladder(Design *design, const Document *document, int heading, KeyHome *home,
                        Problems *problems)
{
    Formulas *formulas = design->formulas;
    Option *options = formulas->ladder_options;
    const Option *level_keys = design->level_options;
    options[0] = as_text(levels_option, 0);
    for (int i = 1; level_keys[i - 1].name; i++)
        options[i] = as_text(level_keys[i - 1], i);
    section_read(document, heading, options, formulas, home, problems);

    options[0] = levels_option;
    /* This stays after an error, so that [level.N] is still read as one of these. */
    formulas->levels = 1;
    int line = document_key(document, heading, "levels");
    if (line < 0)
        problems_error(
            problems, document_place(document, heading),
            "[ladder] does not say how many levels to make; add a line such as levels = 10");
    else
        read_number(formulas, options, document, line, problems);
}

static bool has_keys(const Document *document, int heading)
{
    return heading >= 0 && document_section_end(document, heading) > heading + 1;
}

void read_formulas(Design *design, const Document *document, KeyHome *home, Problems *problems)
{
    int constants = document_section(document, "constants");
    int ladder = document_section(document, "ladder");
    if (has_keys(document, constants) || has_keys(document, ladder))
        design->formulas = memory_new(1, sizeof(Formulas));
    if (has_keys(document, constants))
        read_constants(design->formulas, document, constants, problems);
    if (has_keys(document, ladder))
        read_ladder(design, document, ladder, home, problems);
}

/* A key with no formula stays a number, so that it can be nudged, swept and tuned. */
static double read_plain_key(Formulas *formulas, int index, const Option *key,
                             const Document *document, int line, Problems *problems)
{
    Option *option = &formulas->ladder_options[index];
    *option = *key;
    option->offset = offsetof(Formulas, numbers) + (size_t)index * sizeof(double);
    formulas->numbers[index] = NAN;
    if (option->fallback)
        number_parse(option->fallback, &formulas->numbers[index]);
    if (line >= 0)
        section_read_value(document, line, option, formulas, problems);
    return formulas->numbers[index];
}

static void apply_key(Design *design, int index, const Document *document, const int *level_lines,
                      Problems *problems)
{
    Formulas *formulas = design->formulas;
    const Option *key = &design->level_options[index - 1];
    int line = document_key(document, document_section(document, "ladder"), key->name);
    const char *text = line < 0 ? "" : document->lines[line].value;
    if (strlen(text) >= OPTION_TEXT_SIZE)
        return; /* refused already */

    FormulaScope scope = scope_of(formulas, document);
    formula_scope_add(&scope, "levels", formulas->levels);
    double *n = formula_scope_add(&scope, "n", 1);
    bool is_plain = !*text || is_plain_number(text);
    /* The value of a design's own lever has a key already, under [lever.NAME]. */
    Option shown = *key;
    if (index > 1 && design_declared_lever(design, &design->levers[index - 2]))
        shown.fallback = NULL;
    double plain =
        is_plain ? read_plain_key(formulas, index, &shown, document, line, problems) : NAN;
    Formula *formula = is_plain ? NULL : read_formula(formulas, &scope, document, line, problems);
    bool ok = formula || (line >= 0 && !isnan(plain));
    for (int i = 0; ok && i < design->level_count; i++) {
        *n = i + 1;
        if (level_lines[i] < 0 || document_key(document, level_lines[i], key->name) < 0)
            ok = store_result(key, formula ? formula_value(formula) : plain, &design->levels[i],
                              i + 1, document, line, problems);
    }
    formula_free(formula);
}

/* printf would take a tenth of the time to load a long ladder. */
static void name_by_number(Level *level, int number)
{
    int length = 1 + (number > 9) + (number > 99) + (number > 999);
    for (level->name[length] = '\0'; length > 0; number /= 10)
        level->name[--length] = (char)('0' + number % 10);
}

void apply_formulas(Design *design, const Document *document, const int *level_lines,
                    Problems *problems)
{
    for (int i = 0; i < design->level_count; i++)
        name_by_number(&design->levels[i], i + 1);
    for (int index = 1; design->formulas->ladder_options[index].name; index++)
        apply_key(design, index, document, level_lines, problems);
}

void report_unused_constants(const Design *design, const Document *document, Problems *problems,
                             Problems *warnings)
{
    const Formulas *formulas = design->formulas;
    for (int i = 0; formulas && i < formulas->constant_count; i++) {
        if (*formulas->used_by[i])
            continue;
        Nearest nearest = {.typed = formulas->constant_names[i]};
        for (int other = 0; other < formulas->constant_count; other++)
            if (*formulas->used_by[other])
                nearest_offer(&nearest, formulas->constant_names[other]);
        int line = document_key(document, document_section(document, "constants"), nearest.typed);
        bool is_error = added_by_flag(&document->lines[line]);
        if (is_error || warnings)
            problems_add(is_error ? problems : warnings, is_error ? "error" : "warning", 0,
                         document_place(document, line),
                         "no formula uses the constant %s; %suse it in [ladder], or remove it",
                         nearest.typed, nearest_suggestion(&nearest).text);
    }
}
