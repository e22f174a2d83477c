/* Prints doc/keyboard.md from the key tables, so that the page cannot drift from the program. */
#include <stdio.h>

#include "ui/core/pane.h"
#include "ui/keys/keymap.h"

static const char introduction[] =
    "<!-- Made from the key tables by `make update-docs`. Edit those, not this. -->\n"
    "# Keyboard\n\n"
    "`?` shows the keys of the screen that you are on. Ctrl-C quits, Ctrl-Z suspends and Ctrl-L\n"
    "repaints, everywhere. Caps Lock changes nothing outside the Curve tab, and on a Russian or "
    "Greek\nlayout a letter acts as the Latin one in its place.\n\n"
    "## Rebinding\n\n"
    "Put a `keymap.conf` in [your own folder](files.md), usually `~/.config/ramplab`. A named "
    "player who\nhas none uses the account's. Each line gives one of the commands below all of its "
    "keys, and hints\nshow the first:\n\n"
    "```ini\n[game]\npause = p Enter\n\n[stars]\nleft = j\ndown = k\nright = l\nup = i\n```\n\n"
    "A key is one character, or a name from the tables; `;` and `#` are `Semicolon` and `Hash`. "
    "Giving a\nkey to two commands that work at the same time is an error at its line. On the "
    "teacher's screen,\nits own keys come before those of `[game]`.\n"
    "`conf/keymap-azerty.conf`, which is installed beside the designs, is ready for AZERTY.";

static void print_group(const Keymap *keymap, const KeyGroup *group)
{
    printf("\n## %s: `[%s]`\n\n| Commands | Keys | What they do |\n|---|---|---|\n", group->title,
           group->name);
    const KeyRow *end = keymap->rows + keymap->count;
    for (const KeyRow *row = keymap->rows; row < end; row++) {
        if (row->binding.group != group || !row->binding.help)
            continue;
        const KeyRow *after = row + 1;
        while (after < end && !after->binding.help)
            after++;
        for (const KeyRow *each = row; each < after; each++)
            printf("%s `%s`", each == row ? "|" : " /", each->binding.name);
        for (const KeyRow *each = row; each < after; each++) {
            printf(each == row ? " |" : " /");
            for (const uint32_t *key = each->defaults.keys; *key; key++)
                printf(" `%s`", key_name(*key, true).text);
        }
        printf(" | %s |\n", row->binding.help);
    }
}

static bool is_first_of_group(const Keymap *keymap, int index)
{
    for (int i = 0; i < index; i++)
        if (keymap->rows[i].binding.group == keymap->rows[index].binding.group)
            return false;
    return true;
}

int main(void)
{
    Ui *ui = ui_new(pane_kinds, SCREEN_NAME, NULL);
    puts(introduction);
    print_group(&ui->keymap, &app_keys);
    print_group(&ui->keymap, &game_keys);
    for (int i = 0; i < ui->keymap.count; i++) {
        const KeyGroup *group = ui->keymap.rows[i].binding.group;
        if (group != &app_keys && group != &game_keys && is_first_of_group(&ui->keymap, i))
            print_group(&ui->keymap, group);
    }
    ui_free(ui);
    return fflush(stdout) != 0 || ferror(stdout);
}
