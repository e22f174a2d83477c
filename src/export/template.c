#include "export/parts.h"

#include <assert.h>
#include <ctype.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"

const char *source_text(const char *path)
{
    const ShippedFile *file = export_sources;
    while (file->path && strcmp(file->path + strlen("src/"), path) != 0)
        file++;
    assert(file->path);
    return (const char *)file->text;
}

void filling_add_item(Filling *filling, const char *list, Item item)
{
    Buffer unit = {0};
    if (item.unit && *item.unit)
        spell_comment(filling->language, item.unit, &unit);
    APPEND(filling->items, filling->count, filling->capacity,
           (Item){list, memory_string(item.value), memory_string(item.key ? item.key : ""),
                  buffer_take(&unit), item.type});
}

void filling_add(Filling *filling, const char *name, const char *value)
{
    filling_add_item(filling, name, (Item){.value = value});
}

void filling_take(Filling *filling, const char *name, Buffer *value)
{
    filling_add(filling, name, buffer_text(value));
    buffer_free(value);
}

Filling filling_new(Language language, const char *title, const char *prefix)
{
    Filling filling = {.language = language};
    Buffer quoted = {0};
    spell_string(language, title, &quoted);
    filling_take(&filling, "TITLE", &quoted);
    char capitals[LONGEST_PREFIX + 1] = "";
    for (int i = 0; prefix[i]; i++)
        capitals[i] = (char)toupper((unsigned char)prefix[i]);
    filling_add(&filling, "prefix", prefix);
    filling_add(&filling, "Prefix", sentence("%c%s", *capitals, prefix + 1).text);
    filling_add(&filling, "PREFIX", capitals);
    return filling;
}

void add_pair(Language language, const char *key, const char *value, Buffer *out)
{
    buffer_printf(out, "%s%s%s%s", out->length ? ", " : "", key, syntaxes[language].equals, value);
}

const Item *filling_next(const Filling *filling, const char *name, const Item *after)
{
    for (const Item *item = after ? after + 1 : filling->items;
         item < filling->items + filling->count; item++)
        if (strcmp(item->name, name) == 0)
            return item;
    return NULL;
}

/* `item` is that of the line, or NULL. */
static void fill_blank(const char *name, const Filling *filling, const Item *item, Buffer *out)
{
    const char *list = text_after(name, "all ");
    const Item *blank = filling_next(filling, list ? list : name, NULL);
    if (list) {
        for (; blank; blank = filling_next(filling, list, blank))
            add_pair(filling->language, blank->key, blank->value, out);
    } else if (blank) {
        buffer_add(out, blank->value);
    } else {
        assert(item);
        const char *comma = filling_next(filling, item->name, item) ? "," : "";
        const char *const parts[] = {item->key, item->value, item->unit, item->type, comma};
        const char *const names[] = {"key", "value", "unit", "type", ",", NULL};
        buffer_add(out, parts[name_index(name, names)]);
    }
}

static Sentence name_of_blank(const char *mark)
{
    return sentence("%.*s", (int)strcspn(mark + 1, "@"), mark + 1);
}

static void add_indented(const char *lines, int indent, const char *margin, Buffer *out)
{
    while (*lines) {
        int length = (int)strcspn(lines, "\n");
        buffer_printf(out, "%.*s%.*s\n", length ? indent : 0, margin, length, lines);
        lines += length + (lines[length] == '\n');
    }
}

static void fill_line(const char *line, const Filling *filling, const Item *item, Buffer *out)
{
    int indent = (int)strspn(line, " \t");
    Buffer filled = {0};
    for (const char *rest = line + indent; *rest != '\n';) {
        size_t length = strcspn(rest, "@\n");
        buffer_add_bytes(&filled, rest, length);
        rest += length;
        if (*rest == '@') {
            Sentence name = name_of_blank(rest);
            Buffer value = {0};
            fill_blank(name.text, filling, item, &value);
            buffer_add(&filled, buffer_text(&value));
            buffer_free(&value);
            rest += strlen(name.text) + 2;
        }
    }
    add_indented(*line == '\n' ? "\n" : buffer_text(&filled), indent, line, out);
    buffer_free(&filled);
}

void fill(const char *template, const Filling *filling, Buffer *out)
{
    for (const char *line = template; *line; line += strcspn(line, "\n") + 1) {
        if (!text_after(line, "@each ")) {
            fill_line(line, filling, NULL, out);
            continue;
        }
        Sentence mark = name_of_blank(line);
        for (const Item *item = NULL;
             (item = filling_next(filling, mark.text + strlen("each "), item));)
            fill_line(line + strlen(mark.text) + 2, filling, item, out);
    }
}

void filling_finish(Filling *filling, const char *kind, Buffer *out)
{
    Sentence path = sentence("export/templates/%s%s.in", kind, syntaxes[filling->language].ending);
    fill(source_text(path.text), filling, out);
    checksum_fill_in(out);
    for (const Item *item = filling->items; item < filling->items + filling->count; item++) {
        free((char *)item->value);
        free((char *)item->key);
        free((char *)item->unit);
    }
    free(filling->items);
}
