#include "design/edit.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/nearest.h"
#include "base/text.h"
#include "design/brief.h"
#include "design/keys.h"
#include "design/read.h"
#include "modes/list.h"
#include "modes/script_mode.h"

int edits_find(const Edits *edits, const char *section, const char *key)
{
    for (int i = edits->count - 1; i >= 0; i--)
        if (text_same(edits->items[i].section, section) && text_same(edits->items[i].key, key))
            return i;
    return -1;
}

void edits_remove(Edits *edits, int index)
{
    Edit *edit = &edits->items[index];
    free((char *)edit->section);
    free((char *)edit->key);
    free((char *)edit->value);
    free((char *)edit->origin);
    memmove(edit, edit + 1, (size_t)(--edits->count - index) * sizeof(Edit));
}

static void append(Edits *edits, Edit edit)
{
    APPEND(edits->items, edits->count, edits->capacity,
           (Edit){edit.kind, memory_string(edit.section), memory_string(edit.key),
                  memory_string(edit.value), edit.origin ? memory_string(edit.origin) : NULL,
                  edit.temporary});
}

void edits_add(Edits *edits, Edit edit)
{
    append(edits, edit);
    for (int i = edits->count - 2; i >= 0; i--) {
        const Edit *added = &edits->items[edits->count - 1];
        const Edit *earlier = &edits->items[i];
        if (*added->key && text_same(earlier->section, added->section) &&
            text_same(earlier->key, added->key) && (earlier->temporary || !added->temporary))
            edits_remove(edits, i);
    }
}

void edits_set(Edits *edits, const char *section, const char *key, const char *value)
{
    edits_add(edits, (Edit){EDIT_SET, section, key, value, NULL, false});
}

Edits edits_copy(const Edits *edits)
{
    Edits copy = {0};
    for (int i = 0; i < edits->count; i++)
        append(&copy, edits->items[i]);
    return copy;
}

Edits edits_select(const Edits *edits, bool temporary)
{
    Edits chosen = {0};
    for (int i = 0; i < edits->count; i++)
        if (edits->items[i].temporary == temporary)
            append(&chosen, edits->items[i]);
    return chosen;
}

void edits_free(Edits *edits)
{
    while (edits->count > 0)
        edits_remove(edits, edits->count - 1);
    free(edits->items);
    *edits = (Edits){0};
}

static bool is_plain_text(const char *text)
{
    while (*text) {
        uint32_t glyph = text_next(&text);
        if ((glyph < ' ' && glyph != '\t') || glyph == 0x7f || glyph == TEXT_INVALID)
            return false;
    }
    return true;
}

/* As in a file, but the shell has eaten any quotes, so a title may hold a bare ";" or "#". */
static char *argument_value(const char *key, const char *text)
{
    char *whole = text_trimmed(text, strlen(text));
    IniValue scanned = ini_scan_value(whole);
    bool cut_title = text_same(key, "title") && scanned.length == (int)strlen(scanned.text);
    free(cut_title ? scanned.text : whole);
    return cut_title ? whole : scanned.text;
}

bool edits_add_argument(Edits *edits, const char *flag, const char *argument, Problems *problems)
{
    int errors_before = problems->errors;
    char *origin = format_new("%s %s", flag, excerpt(argument).text);
    /* A script with Windows line ends leaves a CR on its last argument. */
    size_t length = strlen(argument);
    char *text = memory_substring(argument, length - (length > 0 && argument[length - 1] == '\r'));
    char *equals = strchr(text, '=') ? strchr(text, '=') : strchr(text, ':');
    char *dot = equals;
    while (dot && dot > text && *dot != '.')
        dot--;

    if (!is_plain_text(text)) {
        problems_error(problems, (Place){origin, 0},
                       "this holds bytes that are not text; use plain UTF-8 on one line");
    } else if (!dot || dot == text) {
        problems_error(problems, (Place){origin, 0},
                       "this is not SECTION.KEY=VALUE; write, for example, game.lives=3");
    } else {
        char *section = text_trimmed(text, (size_t)(dot - text));
        char *key = text_trimmed(dot + 1, (size_t)(equals - dot - 1));
        char *value = argument_value(key, equals + 1);
        if (edits_find(edits, section, key) >= 0)
            problems_error(problems, (Place){origin, 0}, "%s.%s is given twice; keep one", section,
                           key);
        else
            append(edits, (Edit){EDIT_SET, section, key, value, origin, false});
        free(value);
        free(key);
        free(section);
    }
    free(text);
    free(origin);
    return problems->errors == errors_before;
}

/* The line of the next level's heading, or the number of lines. */
static int next_level(const Document *document, int line)
{
    document_each_section(document, LEVEL_PREFIX, &line);
    return line;
}

/* Its levels are named by number, and need no section of their own. */
static bool has_formulas(const Document *document)
{
    return document_value(document, "ladder", "levels") != NULL;
}

static bool is_implied_level(const Document *document, const char *section)
{
    return text_same(section, LEVEL_PREFIX ONLY_LEVEL_NAME) && !has_formulas(document) &&
           next_level(document, -1) == document->count;
}

static void report_unknown_level(const Document *document, const char *name, Place place,
                                 Problems *problems)
{
    enum { MOST_LISTED = 12 };
    const char *names[MOST_LISTED + 2] = {ONLY_LEVEL_NAME};
    Nearest nearest = {.typed = name};
    int count = 0;
    for (int line = next_level(document, -1); line < document->count;
         line = next_level(document, line)) {
        const char *known = text_after(document->lines[line].name, LEVEL_PREFIX);
        nearest_offer(&nearest, known);
        if (count <= MOST_LISTED)
            names[count++] = known;
    }
    Advice advice =
        count <= MOST_LISTED ? nearest_advice(name, names) : nearest_suggestion(&nearest);
    if (count > MOST_LISTED)
        TEXT_ADD(advice.text, "use a level that \"ramplab levels\" lists");
    problems_error(problems, place, "%s has no level \"%s\"; %s", document->source,
                   excerpt(name).text, advice.text);
}

/* A slip in a lever's name must not make a new lever, which nothing reads. */
static void report_unknown_lever(const Document *document, const char *section, Place place,
                                 Problems *problems)
{
    Nearest nearest = {.typed = text_after(section, LEVER_PREFIX)};
    for (int line = -1; document_each_section(document, LEVER_PREFIX, &line);)
        nearest_offer(&nearest, text_after(document->lines[line].name, LEVER_PREFIX));
    problems_error(problems, place, "%s has no [%s]; %sa lever is declared in the design's file",
                   document->source, excerpt(section).text, nearest_suggestion(&nearest).text);
}

/* A missing section is made, unless it would add a level, or a flag would add a lever. */
static int open_section(Document *document, const char *name, const char *origin,
                        Problems *problems)
{
    int line = document_section(document, name);
    if (line >= 0)
        return line;
    if (origin && text_after(name, LEVER_PREFIX)) {
        report_unknown_lever(document, name, (Place){origin, 0}, problems);
        return -1;
    }
    if (!text_after(name, LEVEL_PREFIX) || has_formulas(document) ||
        is_implied_level(document, name))
        return document_add_section(document, document->count, name, origin);
    report_unknown_level(document, text_after(name, LEVEL_PREFIX),
                         (Place){origin ? origin : document->source, 0}, problems);
    return -1;
}

static void add_level(Document *document, const Edit *edit, Problems *problems)
{
    int before = next_level(document, -1);
    if (*edit->value) {
        int previous = open_section(document, edit->value, edit->origin, problems);
        if (previous < 0)
            return;
        before = document_section_end(document, previous);
    }
    document_add_section(document, before, edit->section, edit->origin);
}

static void apply(const Edit *edit, Document *document, Problems *problems)
{
    int section = edit->kind == EDIT_SET
                      ? open_section(document, edit->section, edit->origin, problems)
                      : document_section(document, edit->section);
    if (edit->kind == EDIT_ADD_LEVEL)
        add_level(document, edit, problems);
    else if (section < 0)
        return;
    else if (edit->kind == EDIT_REMOVE_LEVEL)
        document_remove_section(document, section);
    else if (edit->kind == EDIT_UNSET && document_key(document, section, edit->key) >= 0)
        document_remove_line(document, document_key(document, section, edit->key));
    else if (edit->kind == EDIT_SET &&
             !document_set(document, section, edit->key, edit->value, edit->origin))
        problems_error(problems, (Place){edit->origin ? edit->origin : document->source, 0},
                       "this value cannot be written in a file; leave out one kind of quote");
}

bool edits_apply(const Edits *edits, Document *document, Problems *problems)
{
    int errors_before = problems->errors;
    for (int i = 0; i < edits->count; i++)
        apply(&edits->items[i], document, problems);
    return problems->errors == errors_before;
}

bool edit_concerns(const Edit *edit, const Document *document)
{
    static const char *const curve_sections[] = {"progression", "anchors", "spikes", NULL};
    if ((name_index(edit->section, curve_sections) >= 0) != document_is_progression(document))
        return false;
    const char *level = text_after(edit->section, LEVEL_PREFIX);
    if (level)
        return document_section(document, edit->section) >= 0 ||
               is_implied_level(document, edit->section) ||
               (has_formulas(document) && !level[strspn(level, "0123456789")]);
    if (text_same(edit->section, "ladder") || text_same(edit->section, "constants"))
        return has_formulas(document);
    if (text_after(edit->section, LEVER_PREFIX))
        return document_section(document, edit->section) >= 0;
    const char *own = document_value(document, "game", "script")
                          ? SCRIPT_SECTION
                          : document_value(document, "game", "mode");
    bool is_a_games =
        name_index(edit->section, mode_names) >= 0 || text_same(edit->section, SCRIPT_SECTION);
    return !is_a_games || !own || text_same(own, edit->section);
}

/* Keeps those of `from`'s levels that `to` has in the same order, and adds the rest of `to`'s. */
static void match_levels(Edits *edits, const Document *from, const Document *to)
{
    int last_kept = -1;
    for (int line = next_level(from, -1); line < from->count; line = next_level(from, line)) {
        int twin = document_section(to, from->lines[line].name);
        if (twin > last_kept)
            last_kept = twin;
        else
            append(edits, (Edit){EDIT_REMOVE_LEVEL, from->lines[line].name, "", "", NULL, false});
    }
    const char *previous = "";
    for (int line = next_level(to, -1); line < to->count; line = next_level(to, line)) {
        const char *name = to->lines[line].name;
        if (document_section(from, name) < 0 || edits_find(edits, name, "") >= 0)
            append(edits, (Edit){EDIT_ADD_LEVEL, name, "", previous, NULL, false});
        previous = name;
    }
}

/* Adds an edit of `kind` for each key of `source` that `other` lacks or, to set, has differently.
 */
static void match_keys(Edits *edits, EditKind kind, const Document *source, const Document *other)
{
    const char *section = "";
    bool replaced = false;
    for (const Line *line = source->lines; line && line < source->lines + source->count; line++) {
        if (line->kind == LINE_SECTION) {
            section = line->name;
            replaced = edits_find(edits, section, "") >= 0;
        }
        if (line->kind != LINE_KEY || text_same(section, BRIEF_SECTION))
            continue;
        const char *value = document_value(other, section, line->name);
        if (kind == EDIT_SET ? replaced || !value || strcmp(value, line->value) != 0
                             : !replaced && !value)
            append(edits, (Edit){kind, section, line->name, line->value, NULL, false});
    }
}

void edits_add_difference(Edits *edits, const Document *from, const Document *to)
{
    match_levels(edits, from, to);
    match_keys(edits, EDIT_UNSET, from, to);
    match_keys(edits, EDIT_SET, to, from);
}
