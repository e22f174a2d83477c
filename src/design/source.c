#include "design/source.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/nearest.h"
#include "base/text.h"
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
    return !text_after(file->path, "tour/");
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

static void report_unknown(const Source *source, const char *own_folder, Problems *problems)
{
    char *typed = format_new("%s.ini", source->name);
    char **own = file_list(own_folder, ".ini");
    Nearest nearest = {.typed = typed};
    for (const ShippedFile *file = shipped_files; file->path; file++)
        if (is_design(file))
            nearest_offer(&nearest, path_name(file->path));
    if (own)
        nearest_offer_all(&nearest, (const char *const *)own);
    char *best = design_name_of(nearest.best);
    nearest.best = best;
    Advice advice = nearest_suggestion(&nearest);
    TEXT_ADD(advice.text,
             "use " LISTED_MODES "progression, an example's "
             "name, a name in %s, or the path of an .ini file",
             own_folder);
    if (source->passed_over)
        TEXT_SET(advice.text, "for the file in this folder, write %s", typed);
    problems_error(problems, (Place){source->name, 0}, "there is no design of this name; %s",
                   advice.text);
    free(best);
    file_list_free(own);
    free(typed);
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

void source_free(Source *source)
{
    free(source->name);
    free(source->text);
    free(source->path);
    free(source->label);
    *source = (Source){0};
}
