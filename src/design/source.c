#include "design/source.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/nearest.h"
#include "base/text.h"
#include "design/keys.h"
#include "design/read.h"
#include "design/shipped.h"
#include "modes/list.h"

const char *const main_design_names[] = {EACH_MODE(MODE_NAME) "progression", NULL};

bool source_is_path(const char *argument)
{
    return strchr(argument, '/') || text_ends_with(argument, ".ini");
}

char *design_name_of(const char *path)
{
    const char *name = path_name(path);
    return memory_substring(name,
                            strlen(name) - (text_ends_with(name, ".ini") ? strlen(".ini") : 0));
}

static bool is_design(const ShippedFile *file)
{
    return text_ends_with(file->path, ".ini") && !text_after(file->path, "tour/") &&
           !text_after(file->path, "new/");
}

const char *shipped_design(const char *name)
{
    for (const ShippedFile *file = shipped_files; file->path; file++) {
        const char *rest = text_after(path_name(file->path), name);
        if (is_design(file) && rest && strcmp(rest, ".ini") == 0)
            return (const char *)file->text;
    }
    return NULL;
}

void source_set_path(Source *source, const char *path)
{
    char *copy = memory_string(path);
    free(source->path);
    free(source->label);
    source->path = copy;
    source->label = source->by_name ? path_for_display(copy) : memory_string(copy);
    free(source->text);
    source->text = NULL;
}

static bool look_in(Source *source, const char *folder, const char *subfolder)
{
    if (!folder || !*folder)
        return false;
    char *path = format_new("%s/%s%s.ini", folder, subfolder, source->name);
    bool found = file_exists(path);
    if (found)
        source_set_path(source, path);
    free(path);
    return found;
}

char **design_names(const char *own_folder)
{
    char **own = own_folder ? file_list(own_folder, ".ini") : NULL;
    char **names = NULL;
    int count = 0;
    int capacity = 0;
    for (const ShippedFile *file = shipped_files; file->path; file++)
        if (is_design(file))
            APPEND(names, count, capacity, design_name_of(file->path));
    for (char **file = own; file && *file; file++)
        APPEND(names, count, capacity, design_name_of(*file));
    APPEND(names, count, capacity, NULL);
    file_list_free(own);
    return names;
}

static void report_unknown(const Source *source, const char *own_folder, Problems *problems)
{
    char **names = design_names(own_folder);
    Nearest nearest = {.typed = source->name};
    nearest_offer_all(&nearest, (const char *const *)names);
    Advice advice = nearest_suggestion(&nearest);
    TEXT_ADD(advice.text,
             "use " LISTED_MODES "progression, an example's "
             "name, a name in %s, or the path of an .ini file",
             own_folder);
    if (source->passed_over)
        TEXT_SET(advice.text, "for the file in this folder, write %s.ini", source->name);
    problems_error(problems, (Place){source->name, 0}, "there is no design of this name; %s",
                   advice.text);
    file_list_free(names);
}

bool source_find(Source *source, const char *argument, const char *player, Problems *problems)
{
    *source = (Source){.name = design_name_of(argument), .by_name = !source_is_path(argument)};
    if (!source->by_name) {
        source_set_path(source, argument);
        return true;
    }
    char *own = path_config_folder(player);
    const char *conf = getenv("RAMPLAB_CONF");
    if (!look_in(source, own, "") && !look_in(source, conf, "") &&
        !look_in(source, conf, "examples/")) {
        source->text = shipped_design(argument) ? memory_string(shipped_design(argument)) : NULL;
        source->label = format_new("%s (built in)", argument);
    }
    char *here = format_new("%s.ini", argument);
    source->passed_over = file_exists(here) && !(source->path && file_is_same(here, source->path));
    bool found = source->path || source->text;
    if (!found)
        report_unknown(source, own, problems);
    free(here);
    free(own);
    return found;
}

bool source_read(const Source *source, Buffer *bytes, Problems *problems)
{
    if (source->path)
        return file_read(source->path, DOCUMENT_MOST_MEGABYTES, bytes, problems);
    buffer_add(bytes, source->text);
    return true;
}

/* Other programs' files have a [game] too, so that alone is not enough. */
static bool is_meant_as_design(const Document *document)
{
    return document_each_section(document, LEVEL_PREFIX, &(int){-1}) ||
           document_section(document, "ladder") >= 0 || document_is_progression(document) ||
           document_value(document, "game", "mode") || document_value(document, "game", "script") ||
           document_value(document, "difficulty", "rule");
}

bool source_peek(const Source *source, Document *document)
{
    Buffer bytes = {0};
    char *target = source->path ? path_follow_links(source->path) : NULL;
    if (target)
        file_read_regular(target, DOCUMENT_MOST_MEGABYTES << 20, &bytes);
    else
        buffer_add(&bytes, source->text);
    ini_read(document, &bytes, source->label, IGNORE_PROBLEMS);
    /* One that cannot be decoded has no lines to go by. */
    bool meant = document->count > 0 ? is_meant_as_design(document)
                                     : strstr(buffer_text(&bytes), "[game]") != NULL;
    buffer_free(&bytes);
    free(target);
    return meant;
}

void source_free(Source *source)
{
    free(source->name);
    free(source->text);
    free(source->path);
    free(source->label);
    *source = (Source){0};
}
