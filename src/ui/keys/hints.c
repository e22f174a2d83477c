#include "ui/keys/hints.h"

#include <string.h>

#include "base/text.h"
#include "canvas/draw.h"
#include "ramp/rule.h"

KeyName ui_key_name(const Ui *ui, const char *name)
{
    const KeyRow *found = NULL;
    for (const KeyRow *row = ui->keymap.rows; row < ui->keymap.rows + ui->keymap.count; row++)
        if (strcmp(row->binding.name, name) == 0 &&
            (!found || (!ui_row_works(ui, found) && ui_row_works(ui, row))))
            found = row;
    return key_name(found ? found->bound.keys[0] : '?', ui->terminal.ascii);
}

bool ui_has_key(const Ui *ui, const char *name)
{
    for (const KeyRow *row = ui->keymap.rows; row < ui->keymap.rows + ui->keymap.count; row++)
        if (strcmp(row->binding.name, name) == 0 && ui_row_works(ui, row))
            return true;
    return false;
}

/* Symbols stand side by side, as in "←→". Words need a slash, and four of them are too long. */
static const char *add_run_of_keys(Hints *hints, const Ui *ui, const char *text)
{
    Hints run = {""};
    int count = 0;
    int arrows = 0;
    for (bool after_word = false; *text == '{' && strchr(text, '}'); count++) {
        KeyName key = ui_key_name(ui, sentence("%.*s", (int)strcspn(text + 1, "}"), text + 1).text);
        bool is_word = text_width(key.text) > 1;
        TEXT_ADD(run.text, "%s%s", count > 0 && (is_word || after_word) ? "/" : "", key.text);
        arrows += is_word && key_named(key.text) >= ARROW_LEFT && key_named(key.text) <= ARROW_DOWN;
        after_word = is_word;
        text = strchr(text, '}') + 1;
    }
    TEXT_ADD(hints->text, "%s", arrows == 4 ? "Arrows" : run.text);
    return count > 0 ? text : text + 1;
}

Hints ui_hints(const Ui *ui, const char *text)
{
    Hints hints = {""};
    while (*text) {
        size_t plain = strcspn(text, "{");
        TEXT_ADD(hints.text, "%.*s", (int)plain, text);
        text += plain;
        if (*text)
            text = add_run_of_keys(&hints, ui, text);
    }
    return hints;
}

const Pane *ui_leading_pane(const Ui *ui)
{
    const Pane *leader = NULL;
    for (const Pane *pane = ui->panes; pane < ui->panes + ui->pane_count; pane++)
        if (pane_is_shown(pane) && pane_group(pane) &&
            (pane->kind->has_focus ? pane_has_focus(pane) && !(leader && pane_has_focus(leader))
                                   : !leader))
            leader = pane;
    return leader;
}

Hints ui_row_keys(const Ui *ui, const KeyRow *row)
{
    Hints keys = {""};
    const KeyRow *end = ui->keymap.rows + ui->keymap.count;
    do {
        const uint32_t *last = row->bound.keys;
        while (row->binding.numbered && last[1])
            last++;
        TEXT_ADD(keys.text, "%s[%s]", *keys.text ? " " : "",
                 key_name(row->bound.keys[0], ui->terminal.ascii).text);
        if (last > row->bound.keys)
            TEXT_ADD(keys.text, "..[%s]", key_name(*last, ui->terminal.ascii).text);
    } while (++row < end && !row->binding.help);
    return keys;
}

/* The innermost pane comes last in the list, and its hints come first. */
static void add_group_hints(Hints *line, const Ui *ui, const KeyGroup *group)
{
    for (int i = ui->pane_count - 1; i >= 0; i--) {
        for (int index = ui->panes[i].first_row; index < ui->panes[i].end_row; index++) {
            const KeyRow *row = &ui->keymap.rows[index];
            if (row->binding.group == group && row->binding.hint && ui_row_works(ui, row))
                TEXT_ADD(line->text, "%s%s %s", *line->text ? "  " : "", ui_row_keys(ui, row).text,
                         row->binding.hint);
        }
    }
}

/* Drops the hint before the last two, which are for help and for quitting. */
static bool drop_a_hint(char *hints)
{
    char *gaps[3] = {NULL};
    for (char *gap = strstr(hints, "  "); gap; gap = strstr(gap + 2, "  ")) {
        memmove(gaps, gaps + 1, 2 * sizeof *gaps);
        gaps[2] = gap;
    }
    if (gaps[0])
        memmove(gaps[0], gaps[1], strlen(gaps[1]) + 1);
    return gaps[0] != NULL;
}

void draw_hint_line(const Ui *ui, Area row)
{
    const Pane *leader = ui_leading_pane(ui);
    if (!leader)
        return;
    Hints line = ui_hints(ui, leader->kind->hints ? leader->kind->hints(leader) : "");
    for (const KeyGroup *group = pane_group(leader); group; group = group->parent)
        add_group_hints(&line, ui, group);
    while (hints_width(line.text) > row.width && drop_a_hint(line.text))
        continue;
    draw_hints(row, hints_width(line.text) < row.width, 0, line.text);
}
