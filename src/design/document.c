#include "design/document.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"

static char *copy_or_null(const char *text)
{
    return text ? memory_string(text) : NULL;
}

static void free_line(Line *line)
{
    free(line->text);
    free(line->origin);
    free(line->name);
    free(line->value);
}

Document document_copy(const Document *document)
{
    Document copy = *document;
    copy.source = copy_or_null(document->source);
    copy.folder = copy_or_null(document->folder);
    copy.argument = copy_or_null(document->argument);
    const ScriptText *script = &document->script;
    copy.script = (ScriptText){copy_or_null(script->name), copy_or_null(script->label),
                               copy_or_null(script->path), copy_or_null(script->text)};
    copy.lines = memory_copy(document->lines, (size_t)document->count * sizeof(Line));
    copy.capacity = copy.count;
    for (Line *line = copy.lines; line && line < copy.lines + copy.count; line++) {
        line->text = memory_string(line->text);
        line->origin = copy_or_null(line->origin);
        line->name = copy_or_null(line->name);
        line->value = copy_or_null(line->value);
    }
    return copy;
}

void document_write(const Document *document, Buffer *bytes)
{
    Buffer text = {0};
    for (int i = 0; i < document->count; i++) {
        buffer_add(&text, document->lines[i].text);
        buffer_add(&text, document->lines[i].ending);
    }
    encoding_encode(buffer_text(&text), document->encoding, bytes);
    buffer_free(&text);
}

char *document_plain_text(const Document *document)
{
    Buffer text = {0};
    for (int i = 0; i < document->count; i++) {
        const char *at = document->lines[i].text;
        const char *end = at + strlen(at) - text_trailing_space(at, strlen(at));
        while (at < end) {
            uint32_t glyph = text_next(&at);
            buffer_add_glyph(&text, glyph == TEXT_INVALID ? '?' : glyph);
        }
        buffer_add(&text, "\n");
    }
    return buffer_take(&text);
}

void script_text_free(ScriptText *script)
{
    free(script->name);
    free(script->label);
    free(script->path);
    free(script->text);
    *script = (ScriptText){0};
}

void document_free(Document *document)
{
    for (int i = 0; i < document->count; i++)
        free_line(&document->lines[i]);
    free(document->lines);
    free(document->source);
    free(document->folder);
    free(document->argument);
    script_text_free(&document->script);
    *document = (Document){0};
}

int document_next_section(const Document *document, int line)
{
    do
        line++;
    while (line < document->count && document->lines[line].kind != LINE_SECTION);
    return line;
}

bool document_each_section(const Document *document, const char *prefix, int *line)
{
    do
        *line = document_next_section(document, *line);
    while (*line < document->count && !text_after(document->lines[*line].name, prefix));
    return *line < document->count;
}

bool document_each_key(const Document *document, int *line)
{
    while (*line >= 0 && ++*line < document->count)
        if (document->lines[*line].kind != LINE_OTHER)
            return document->lines[*line].kind == LINE_KEY;
    return false;
}

char *document_opening_comment(const Document *document)
{
    Buffer comment = {0};
    for (int i = 0; i < document->count && document->lines[i].kind == LINE_OTHER; i++) {
        const char *text = document->lines[i].text;
        bool is_comment = ini_only_comment_follows(text);
        text += strspn(text, ";# \t");
        int length = is_comment ? (int)(strlen(text) - text_trailing_space(text, strlen(text))) : 0;
        if (length == 0 && comment.length > 0)
            break;
        buffer_printf(&comment, "%s%.*s", comment.length > 0 ? " " : "", length, text);
    }
    return buffer_take(&comment);
}

int document_section(const Document *document, const char *name)
{
    for (int i = 0; i < document->count; i++)
        if (document->lines[i].kind == LINE_SECTION && text_same(document->lines[i].name, name))
            return i;
    return -1;
}

int document_key(const Document *document, int section_line, const char *key)
{
    for (int i = section_line; document_each_key(document, &i);)
        if (text_same(document->lines[i].name, key))
            return i;
    return -1;
}

const char *document_value(const Document *document, const char *section, const char *key)
{
    int line = document_key(document, document_section(document, section), key);
    return line < 0 ? NULL : document->lines[line].value;
}

Place document_place(const Document *document, int line)
{
    if (line < 0)
        return (Place){document->source, 0};
    const Line *found = &document->lines[line];
    return found->origin ? (Place){found->origin, 0} : (Place){document->source, found->number};
}

Place document_key_place(const Document *document, int section_line, const char *key)
{
    int line = document_key(document, section_line, key);
    return document_place(document, line < 0 ? section_line : line);
}

int document_section_end(const Document *document, int section_line)
{
    int end = document_next_section(document, section_line);
    while (document->lines[end - 1].kind == LINE_OTHER)
        end--;
    return end;
}

/* The new line ends as its neighbours do, and a file with no last line end stays so. */
static Line *insert_line(Document *document, int at, LineKind kind, char *text)
{
    Line line = {.kind = kind, .ending = "\n"};
    line.text = text;
    for (int i = max_int(0, at - 2); i < min_int(max_int(at, 1), document->count); i++)
        if (*document->lines[i].ending)
            memcpy(line.ending, document->lines[i].ending, sizeof line.ending);
    if (at > 0 && !*document->lines[at - 1].ending) {
        memcpy(document->lines[at - 1].ending, line.ending, sizeof line.ending);
        *line.ending = '\0';
    }
    document->lines =
        memory_reserve(document->lines, &document->capacity, document->count + 1, sizeof(Line));
    memmove(&document->lines[at + 1], &document->lines[at],
            (size_t)(document->count++ - at) * sizeof(Line));
    document->lines[at] = line;
    return &document->lines[at];
}

int document_add_section(Document *document, int before, const char *name, const char *origin)
{
    if (before > 0 && *document->lines[before - 1].text)
        insert_line(document, before++, LINE_OTHER, memory_string(""));
    Line *line = insert_line(document, before, LINE_SECTION, format_new("[%s]", name));
    line->name = memory_string(name);
    line->origin = copy_or_null(origin);
    return before;
}

/* The line with its value changed, in the first quoting that reads back right; or NULL. */
static char *respell(const Line *line, const char *value)
{
    const char *old = line->text + line->value_start;
    bool was_quoted = line->value_end - line->value_start > (int)strlen(line->value);
    const char *quotes[] = {!was_quoted ? "" : *old == '\'' ? "'" : "\"", "\"", "'"};
    for (int i = 0; i < COUNT_OF(quotes); i++) {
        char *text = format_new("%.*s%s%s%s%s", line->value_start, line->text, quotes[i], value,
                                quotes[i], line->text + line->value_end);
        IniValue read = ini_scan_value(text + line->value_start);
        bool same = strcmp(read.text, value) == 0;
        free(read.text);
        if (same)
            return text;
        free(text);
    }
    return NULL;
}

bool document_set(Document *document, int section_line, const char *key, const char *value,
                  const char *origin)
{
    int index = document_key(document, section_line, key);
    if (index < 0) {
        index = document_section_end(document, section_line);
        Line *added = insert_line(document, index, LINE_KEY, format_new("%s = ", key));
        added->name = memory_string(key);
        added->value = memory_string("");
        added->value_start = added->value_end = (int)strlen(added->text);
    }
    Line *line = &document->lines[index];
    char *text = respell(line, value);
    if (!text)
        return false;
    line->value_end += (int)strlen(text) - (int)strlen(line->text);
    free(line->text);
    free(line->value);
    free(line->origin);
    line->text = text;
    line->value = memory_string(value);
    line->origin = copy_or_null(origin);
    return true;
}

void document_remove_line(Document *document, int line)
{
    free_line(&document->lines[line]);
    memmove(&document->lines[line], &document->lines[line + 1],
            (size_t)(--document->count - line) * sizeof(Line));
}

void document_remove_section(Document *document, int section_line)
{
    for (int i = document_section_end(document, section_line) - 1; i >= section_line; i--)
        if (document->lines[i].kind != LINE_OTHER)
            document_remove_line(document, i);
    bool gap_after = section_line == document->count || !*document->lines[section_line].text;
    if (gap_after && section_line > 0 && !*document->lines[section_line - 1].text)
        document_remove_line(document, section_line - 1);
}
