/* Prints doc/keys.md from the option tables, so that the page cannot drift from the program. */
#include <stdio.h>
#include <stdlib.h>

#include "curve/progression.h"
#include "design/brief.h"
#include "design/chapter.h"
#include "design/keys.h"
#include "modes/list.h"

static void print_code_cell(const char *text)
{
    if (text && *text)
        printf(" `%s` |", text);
    else
        printf(" |");
}

static void print_row(const char *name, const Option *option)
{
    printf("|");
    print_code_cell(name);
    print_code_cell(option->fallback);
    printf(" %s | %s | %s%s |\n", option_allowed(option).text, option->unit ? option->unit : "",
           option->help, option->restarts ? " A change starts a new game." : "");
}

static void print_heading(const char *section, const char *note)
{
    printf("\n### `[%s]`\n\n", section);
    if (note)
        printf("%s\n\n", note);
    puts("| Key | Default | Allowed | Unit | Meaning |\n|---|---|---|---|---|");
}

static void print_section(const char *section, const char *note, const Option *options)
{
    print_heading(section, note);
    for (const Option *option = options; option->name; option++)
        print_row(option->name, option);
}

static void print_other_defaults(const char *lead, const KeyDefault *defaults)
{
    if (!defaults || !defaults->key)
        return;
    printf("\n%s", lead);
    for (const KeyDefault *other = defaults; other->key; other++)
        printf(" `%s = %s`%s", other->key, other->value, other[1].key ? "," : ".\n");
}

static void print_bots(void)
{
    print_section(BOT_PREFIX "NAME",
                  "NAME is `novice`, `average`, `expert`, or any name for a bot of your own. The "
                  "defaults are the average bot's.",
                  bot_options);
    Design *design = design_new(modes[0]);
    for (int i = 0; i < design_section_count(design); i++) {
        Section section = design_section(design, i);
        if (section.options != bot_options)
            continue;
        char *lead = format_new("Defaults for `[%s]`:", section.name);
        print_other_defaults(lead, section.defaults);
        free(lead);
    }
    design_free(design);
}

static void print_brief(void)
{
    printf("\n### `[" BRIEF_SECTION "]`\n\nA [brief](forecasts.md#briefs) changes no game. Each "
           "value is a text of up to %d characters.\n\n| Key | Most lines | Meaning "
           "|\n|---|---|---|\n",
           MOST_PROSE_COLUMNS);
    for (const BriefKey *key = brief_keys; key->name; key++)
        printf("| `%s` | %d | %s |\n", key->name, key->most_times, key->help);
}

static void print_levels(void)
{
    Design *design = design_new(&(Mode){.name = "", .options = &(Option){0}});
    for (const Mode *const *mode = modes; *mode; mode++)
        for (const Lever *lever = (*mode)->levers; lever && lever->option.name; lever++)
            design_add_lever(design, *lever);
    print_section(LEVEL_PREFIX "NAME", "One section for each level, from the first to the last.",
                  design->level_options);
    design_free(design);
}

static void print_games(void)
{
    puts("\n## Every game");
    print_section("game", NULL, game_options);
    print_section("difficulty", NULL, difficulty_options());
    print_levels();
    print_heading("ladder", "It makes the levels. Any key of a level can stand here too, as a "
                            "[formula](designs.md#formulas) in `n`.");
    print_row(levels_option.name, &levels_option);
    print_heading("constants", "Each key is a name of your own, as in `growth = 1.12`.");
    print_row(constant_option.name, &constant_option);
    print_section(LEVER_PREFIX "NAME",
                  "A [lever of your own](scripts.md#levers-and-settings), up to 32. A level or "
                  "`[ladder]` sets it as NAME.",
                  lever_options);
    print_heading("script",
                  "Each key is a name of your own, up to 47. Its value is a number, `on` or "
                  "`off`, or a text of up to 4,096 bytes.");
    print_row(setting_option.name, &setting_option);
    print_bots();
    print_brief();

    puts("\n## Each game's own section");
    for (const Mode *const *mode = modes; *mode; mode++) {
        print_section((*mode)->name, NULL, (*mode)->options);
        print_other_defaults("Its other defaults for `[game]`:", (*mode)->game_defaults);
    }
}

static void print_progression(void)
{
    puts("\n## A progression curve");
    print_section("progression", NULL, progression_options);
    print_heading("anchors", "Each key is a level's number, as in `50 = 120`.");
    print_row("LEVEL", &anchor_option);
    print_heading("spikes", "Each key is a level's number, as in `30 = 2`.");
    print_row("LEVEL", &spike_option);
}

static void print_tour(void)
{
    puts("\n## A chapter of the tour\n\n"
         "`[chapter]` has one key, `title`, which is shown on the top line.");
    print_section("step.NAME",
                  "Steps run in order. A key with a dot in it, such as `game.gap`, changes the "
                  "design from that step on.",
                  step_options);
}

int main(void)
{
    puts("<!-- Made from the option tables by `make update-docs`. Edit those, not this. -->\n"
         "# Keys of a design file\n\n"
         "A default applies when a file leaves the key out; the shipped designs set their own "
         "values.\nAn empty Default means that the key is unset. On the command line, a key is "
         "written\n`--set SECTION.KEY=VALUE`. [Designs](designs.md) explains the files.");
    print_games();
    print_progression();
    print_tour();
    return fflush(stdout) != 0 || ferror(stdout);
}
