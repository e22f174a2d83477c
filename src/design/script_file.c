/* The script that a design names: finding it, carrying it within a text, and copying it. */
#include "design/script_file.h"

#include <errno.h>
#include <stdlib.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "design/shipped.h"
#include "modes/script_mode.h"

/* As comments, which any reader of INI passes over. A bar at each end keeps a line's blanks. */
#define CARRIED_HEADING ";; the script"
#define CARRIED_LINE ";|"

enum { MOST_KILOBYTES = 200 };

/* With plain line ends, so that every system gives one fingerprint. NULL after an error. */
static char *read_text(const char *path, const char *label, Problems *problems)
{
    /* Nobody chose to wait on a pipe that a design merely names. */
    if (!file_is_regular(path)) {
        problems_error(problems, (Place){label, 0},
                       "this is not a regular file, as a script must be");
        return NULL;
    }
    Buffer bytes = {0};
    Encoding encoding;
    char *decoded = file_read(path, DOCUMENT_MOST_MEGABYTES, &bytes, problems)
                        ? encoding_decode(&bytes, label, &encoding, problems)
                        : NULL;
    buffer_free(&bytes);
    if (!decoded)
        return NULL;
    for (const char *at = decoded; *at;) {
        int ending = line_end_length(at);
        uint32_t glyph = ending ? '\n' : text_next(&at);
        at += ending;
        buffer_add_glyph(&bytes, glyph == TEXT_INVALID ? '?' : glyph);
    }
    free(decoded);
    if (!text_ends_with(buffer_text(&bytes), "\n"))
        buffer_add(&bytes, "\n");
    return buffer_take(&bytes);
}

static char *path_from(const char *folder, const char *name)
{
    return *name == '/' || strcmp(folder, ".") == 0 ? memory_string(name)
                                                    : format_new("%s/%s", folder, name);
}

static void load(Document *document, const char *name, Place place, Problems *problems)
{
    ScriptText *script = &document->script;
    script->name = memory_string(name);
    script->path = document->folder ? path_from(document->folder, name) : NULL;
    script->label = script->path ? path_for_display(script->path) : memory_string(name);
    if (script->path && file_exists(script->path)) {
        script->text = read_text(script->path, script->label, problems);
        return;
    }
    const char *shipped = embedded_text(shipped_files, name);
    if (script->path)
        problems_error(problems, place, "there is no file %s; %s", script->label,
                       shipped ? "\"ramplab show DESIGN --output FILE\" copies a built-in design "
                                 "together with its script"
                               : "a script is found from the folder of its design");
    else if (!shipped)
        problems_error(problems, place, "this design has no folder in which to find %s",
                       excerpt(name).text);
    else
        script->text = memory_string(shipped);
}

void document_find_script(Document *document, Problems *problems)
{
    ScriptText *script = &document->script;
    const char *name = document_value(document, "game", "script");
    if (name && script->text && strcmp(name, script->name) == 0)
        return;
    script_text_free(script);
    if (!name)
        return;
    Place place = document_key_place(document, document_section(document, "game"), "script");
    if (!text_ends_with(name, SCRIPT_SUFFIX))
        problems_error(problems, place, "script = %s names no Lua file; its name must end in .lua",
                       excerpt(name).text);
    else
        load(document, name, place, problems);
    if (script->text && strlen(script->text) > MOST_KILOBYTES << 10) {
        problems_error(problems, (Place){script->label, 0},
                       "this script is too long; the limit is %d KB", MOST_KILOBYTES);
        script_text_free(script);
    }
}

static bool holds_script(const char *path, const ScriptText *script)
{
    char *text = read_text(path, path, IGNORE_PROBLEMS);
    bool same = text && strcmp(text, script->text) == 0;
    free(text);
    return same;
}

bool document_script_is_current(const Document *document)
{
    const ScriptText *script = &document->script;
    return !script->path || (script->text && holds_script(script->path, script));
}

char *document_text_with_script(const Document *document)
{
    char *plain = document_plain_text(document);
    if (!document->script.text)
        return plain;
    Buffer text = {0};
    buffer_printf(&text, "%s" CARRIED_HEADING "\n", plain);
    for (const char *at = document->script.text; *at; at += *at == '\n') {
        int length = (int)strcspn(at, "\n");
        buffer_printf(&text, CARRIED_LINE "%.*s|\n", length, at);
        at += length;
    }
    free(plain);
    return buffer_take(&text);
}

void document_take_script(Document *document)
{
    const char *name = document_value(document, "game", "script");
    int first = document->count;
    while (first > 0 && text_after(document->lines[first - 1].text, CARRIED_LINE))
        first--;
    if (!name || first == 0 || strcmp(document->lines[first - 1].text, CARRIED_HEADING) != 0)
        return;
    Buffer text = {0};
    for (int i = first; i < document->count; i++) {
        const char *line = text_after(document->lines[i].text, CARRIED_LINE);
        buffer_printf(&text, "%.*s\n", (int)strlen(line) - text_ends_with(line, "|"), line);
    }
    while (document->count >= first)
        document_remove_line(document, document->count - 1);
    script_text_free(&document->script);
    document->script =
        (ScriptText){memory_string(name), memory_string(name), .text = buffer_take(&text)};
}

/* The name that it has, or has been given, in the folder: a new string. NULL after an error. */
static char *copy_script(const ScriptText *script, const char *folder, Problems *problems)
{
    const char *own = path_name(script->name);
    int stem = (int)(strlen(own) - strlen(SCRIPT_SUFFIX));
    for (int number = 1, cause = EEXIST; cause == EEXIST; number++) {
        char *name = number == 1 ? memory_string(own)
                                 : format_new("%.*s-%d" SCRIPT_SUFFIX, stem, own, number);
        char *path = path_from(folder, name);
        bool is_there = holds_script(path, script);
        cause = is_there || file_create(path, BUFFER_OF(script->text), FILE_USUAL) ? 0 : errno;
        if (cause == 0 && !is_there)
            problems_note(problems, (Place){path, 0}, "this is a copy of the design's script");
        else if (cause != 0 && cause != EEXIST)
            file_report_errno(path, "write", problems);
        free(path);
        if (cause == 0)
            return name;
        free(name);
    }
    return NULL;
}

bool document_bring_script(Document *document, const char *design_path, Problems *problems)
{
    if (!document->script.text || file_descriptor_named(design_path) >= 0 ||
        file_is_special(design_path))
        return true;
    char *folder = path_folder(design_path);
    char *path = path_from(folder, document->script.name);
    bool is_found = (document->script.path && file_is_same(path, document->script.path)) ||
                    (text_ends_with(path, SCRIPT_SUFFIX) && holds_script(path, &document->script));
    char *name = is_found ? NULL : copy_script(&document->script, folder, problems);
    bool ok = is_found || name;
    if (name)
        document_set(document, document_section(document, "game"), "script", name, NULL);
    free(name);
    free(path);
    free(folder);
    return ok;
}
