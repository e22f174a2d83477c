/* Reading keymap.conf. */
#include <stdlib.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/nearest.h"
#include "base/text.h"
#include "design/read.h"
#include "design/section.h"
#include "ui/keys/keymap.h"

/* The names of the groups, or with `group`, of its bindings. Ends in NULL; the caller frees it. */
static const char **list_names(const Keymap *keymap, const char *group)
{
    const char **names = memory_new((size_t)keymap->count + 1, sizeof *names);
    int count = 0;
    for (const KeyRow *row = keymap->rows; row < keymap->rows + keymap->count; row++) {
        const char *name = group ? row->binding.name : row->binding.group->name;
        if ((!group || text_same(group, row->binding.group->name)) && name_index(name, names) < 0)
            names[count++] = name;
    }
    return names;
}

static KeyRow *find_row(const Keymap *keymap, const char *group, const char *name)
{
    for (KeyRow *row = keymap->rows; row < keymap->rows + keymap->count; row++)
        if (text_same(row->binding.group->name, group) && text_same(row->binding.name, name))
            return row;
    return NULL;
}

static void read_binding(Keymap *keymap, const Document *document, const char *group, int index,
                         Problems *problems)
{
    const Line *line = &document->lines[index];
    KeyRow *row = find_row(keymap, group, line->name);
    Buffer why = {0};
    KeyList keys;
    if (!row) {
        const char **names = list_names(keymap, group);
        buffer_printf(&why, "[%s] has no command \"%s\"; %s", group, excerpt(line->name).text,
                      nearest_advice(line->name, names).text);
        free(names);
    } else if (row->line) {
        buffer_printf(&why, "%s is given twice, first on line %d; keep one, with all of its keys",
                      row->binding.name, row->line);
    } else if (key_list_parse(line->value, &keys, &why)) {
        row->bound = keys;
        row->line = line->number;
    }
    if (why.length)
        problems_error(problems, document_place(document, index), "%s", why.bytes);
    buffer_free(&why);
}

static bool can_clash(const KeyGroup *rebound, const KeyGroup *other)
{
    return group_includes(rebound, other) ||
           (group_includes(other, rebound) && !(other->comes_first && rebound == other->parent));
}

/* A few default keys hide others on purpose, as the tour's numbers hide the tabs'. */
static void report_clashes(const Keymap *keymap, const KeyRow *row, const char *source,
                           Problems *problems)
{
    for (const KeyRow *other = keymap->rows; other < keymap->rows + keymap->count; other++) {
        for (const uint32_t *key = row->bound.keys; *key; key++) {
            bool meant = key_list_find(&row->defaults, *key) >= 0 &&
                         key_list_find(&other->defaults, *key) >= 0;
            if (other->line < row->line && !meant &&
                can_clash(row->binding.group, other->binding.group) &&
                key_list_find(&other->bound, *key) >= 0)
                problems_error(problems, (Place){source, row->line},
                               "%s cannot be %s, as that is the key for %s under [%s]; give one of "
                               "them another key",
                               row->binding.name, key_name(*key, true).text, other->binding.name,
                               other->binding.group->name);
        }
    }
}

/* A keymap that is older than a command may already have a use for its key. */
static void give_way(const Keymap *keymap, KeyRow *row)
{
    uint32_t *keys = row->bound.keys;
    for (const KeyRow *other = keymap->rows; other < keymap->rows + keymap->count; other++)
        if (other->line && keys[1] && key_list_find(&other->bound, keys[0]) >= 0)
            memmove(keys, keys + 1, MOST_KEYS_A_BINDING * sizeof *keys);
}

bool keymap_parse(Keymap *keymap, const Buffer *bytes, const char *source, Problems *problems)
{
    int errors_before = problems->errors;
    const char **groups = list_names(keymap, NULL);
    Document document;
    ini_read(&document, bytes, source, problems);
    section_check_outline(&document, problems);
    int group = -1;
    for (int i = 0; i < document.count && !problems_full(problems); i++) {
        const Line *line = &document.lines[i];
        if (line->kind == LINE_SECTION && (group = name_index(line->name, groups)) < 0)
            section_report_unknown(&document, i, groups, problems);
        else if (line->kind == LINE_KEY && group >= 0)
            read_binding(keymap, &document, groups[group], i, problems);
    }
    for (KeyRow *row = keymap->rows; row < keymap->rows + keymap->count; row++)
        if (row->binding.gives_way && !row->line)
            give_way(keymap, row);
    for (int i = 0; i < keymap->count; i++)
        report_clashes(keymap, &keymap->rows[i], source, problems);
    problems_sort(problems);
    document_free(&document);
    free(groups);
    return problems->errors == errors_before;
}

bool keymap_load(Keymap *keymap, const char *player, Problems *problems)
{
    char *path = path_append(path_config_folder(player), "keymap.conf");
    if (!file_exists(path)) {
        free(path);
        path = path_append(path_config_folder(NULL), "keymap.conf");
    }
    Buffer bytes = {0};
    bool ok = !file_exists(path) || (file_read(path, DOCUMENT_MOST_MEGABYTES, &bytes, problems) &&
                                     keymap_parse(keymap, &bytes, path, problems));
    buffer_free(&bytes);
    free(path);
    return ok;
}
