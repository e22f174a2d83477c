#include "design/brief.h"

#include "base/nearest.h"
#include "base/text.h"
#include "design/section.h"

enum { GOAL, VARY, STORY, HINT, LESSON, KEY_COUNT };

const BriefKey brief_keys[KEY_COUNT + 1] = {
    [GOAL] = {"goal", MOST_GOALS, "What the design should do, as for `tune --goal`."},
    [VARY] = {"vary", MOST_VARIED_KEYS, "A key that may change to that end, as for `tune --vary`."},
    [STORY] = {"story", 1, "What is wrong, in words. A challenge shows it."},
    [HINT] = {"hint", MOST_HINTS, "A hint. A challenge gives them one at a time, when asked."},
    [LESSON] = {"lesson", 1, "What a challenge teaches. It is shown once that is solved."},
};

int brief_line(const Document *document, const char *key, int nth)
{
    for (int i = document_section(document, BRIEF_SECTION); document_each_key(document, &i);)
        if (text_same(document->lines[i].name, key) && nth-- == 0)
            return i;
    return -1;
}

const char *brief_text(const Document *document, const char *key, int nth)
{
    int line = brief_line(document, key, nth);
    return line < 0 ? NULL : document->lines[line].value;
}

uint64_t brief_hash(const Document *document)
{
    Buffer lines = {0};
    for (int key = GOAL; key <= VARY; key++)
        for (int i = 0; brief_text(document, brief_keys[key].name, i); i++)
            buffer_printf(&lines, "%s\n", brief_text(document, brief_keys[key].name, i));
    uint64_t hash = text_hash(buffer_text(&lines));
    buffer_free(&lines);
    return hash;
}

void check_brief_keys(const Document *document, Problems *problems, Problems *warnings)
{
    int times[KEY_COUNT] = {0};
    const char *key_names[KEY_COUNT + 1] = {0};
    for (int key = 0; key < KEY_COUNT; key++)
        key_names[key] = brief_keys[key].name;
    int i = document_section(document, BRIEF_SECTION);
    while (document_each_key(document, &i) && !problems_full(problems)) {
        const Line *line = &document->lines[i];
        Place place = document_place(document, i);
        int key = name_index(line->name, key_names);
        if (key < 0)
            problems_error(problems, place, "[brief] has no key \"%s\"; %s",
                           excerpt(line->name).text, nearest_advice(line->name, key_names).text);
        else if (line->origin)
            problems_error(problems, place,
                           "a brief can be changed only in its file; edit that, or give tune "
                           "--goal and --vary");
        else if (times[key]++ == 1 && brief_keys[key].most_times == 1)
            section_report_twice(document, i, brief_line(document, line->name, 0), problems);
        else if (times[key] == brief_keys[key].most_times + 1)
            problems_error(problems, place, "%s is given too often; the limit is %d",
                           key_names[key], brief_keys[key].most_times);
        else if (!*line->value)
            problems_error(problems, place, "this %s is empty; fill it in, or remove the line",
                           key_names[key]);
        else if (text_width(line->value) > MOST_PROSE_COLUMNS)
            problems_error(problems, place, "this %s is too long; the limit is %d characters",
                           key_names[key], MOST_PROSE_COLUMNS);
        else if (warnings && key >= STORY)
            warn_if_cut_short(document, i, true, warnings);
    }
}
