#include "design/section.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/nearest.h"
#include "base/text.h"

static void report_unknown_key(const Document *document, int section_line, int line,
                               const Option *options, KeyHome *home, Problems *problems)
{
    const char *key = document->lines[line].name;
    const char *proper = home ? home(key) : NULL;
    const char *names[SECTION_MOST_KEYS + 1] = {0};
    for (int i = 0; options[i].name; i++)
        names[i] = options[i].name;
    Advice advice = nearest_advice(key, names);
    if (proper)
        TEXT_SET(advice.text, "it belongs under [%s]", proper);
    problems_error(problems, document_place(document, line), "[%s] has no key \"%s\"; %s",
                   excerpt(document->lines[section_line].name).text, excerpt(key).text,
                   advice.text);
}

void section_read_value(const Document *document, int line, const Option *option, void *values,
                        Problems *problems)
{
    option_parse(option, document->lines[line].value, values, document_place(document, line),
                 problems);
}

void section_report_twice(const Document *document, int line, int first_line, Problems *problems)
{
    bool heading = document->lines[line].kind == LINE_SECTION;
    problems_error(problems, document_place(document, line),
                   "%s%s%s is given twice, first on line %d; keep one", heading ? "[" : "",
                   excerpt(document->lines[line].name).text, heading ? "]" : "",
                   document->lines[first_line].number);
}

void section_read(const Document *document, int section_line, const Option *options, void *values,
                  KeyHome *home, Problems *problems)
{
    int seen_at[SECTION_MOST_KEYS] = {0};
    for (int line = section_line; document_each_key(document, &line) && !problems_full(problems);) {
        const Option *option = option_find(options, document->lines[line].name);
        if (!option) {
            report_unknown_key(document, section_line, line, options, home, problems);
        } else if (seen_at[option - options]) {
            section_report_twice(document, line, seen_at[option - options], problems);
        } else {
            seen_at[option - options] = line;
            section_read_value(document, line, option, values, problems);
        }
    }
}

typedef struct {
    const char *name;
    int line;
} Heading;

static int compare_headings(const void *a, const void *b)
{
    const Heading *left = a;
    const Heading *right = b;
    int order = text_compare(left->name, right->name);
    return order ? order : left->line - right->line;
}

void section_check_outline(const Document *document, Problems *problems)
{
    Heading *headings = memory_new((size_t)document->count, sizeof(Heading));
    int count = 0;
    for (int i = 0; i < document->count; i++) {
        const Line *line = &document->lines[i];
        if (line->kind == LINE_SECTION)
            headings[count++] = (Heading){line->name, i};
        else if (line->kind == LINE_KEY && count == 0)
            problems_error(problems, document_place(document, i),
                           "%s comes before any section; put it under a heading in brackets",
                           excerpt(line->name).text);
    }
    qsort(headings, (size_t)count, sizeof(Heading), compare_headings);
    for (int i = 1, first = 0; i < count; i++) {
        if (text_same(headings[i].name, headings[first].name))
            section_report_twice(document, headings[i].line, headings[first].line, problems);
        else
            first = i;
    }
    free(headings);
}

void section_report_unknown(const Document *document, int section_line, const char *const *known,
                            Problems *problems)
{
    Excerpt name = excerpt(document->lines[section_line].name);
    /* "levl.Storm" is nearer to "level.NAME" once its own name is set aside. */
    char typed[sizeof name.text + 8];
    size_t family = strcspn(name.text, ". _:");
    bool is_member = name.text[family];
    TEXT_SET(typed, "%.*s%s", (int)(is_member ? family : sizeof name.text), name.text,
             is_member ? ".NAME" : "");

    problems_error(problems, document_place(document, section_line), "there is no section [%s]; %s",
                   name.text, nearest_advice(typed, known).text);
}

bool line_is_quoted(const Line *line)
{
    return line->value_end - line->value_start > (int)strlen(line->value);
}

/* A comment has a space before it. Where it follows no words, a space after it will do. */
void warn_if_cut_short(const Document *document, int index, bool is_text, Problems *warnings)
{
    const Line *line = &document->lines[index];
    const char *sign = line->text + line->value_end;
    sign += *line->value ? 0 : strspn(sign, " \t");
    bool is_words = is_text && *line->value;
    if (!line_is_quoted(line) && (*sign == ';' || *sign == '#') && (is_words || sign[1] > ' '))
        problems_warn(warnings, document_place(document, index),
                      "this %s ends at \"%c\", which starts a comment; put it in quotes",
                      line->name, *sign);
}
