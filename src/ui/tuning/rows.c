/* The rows of the tuning pane, made from the option tables. */
#include "base/maths.h"
#include "base/number.h"
#include "base/text.h"
#include "ui/tuning/tuning.h"

static int section_count(const Tab *tab)
{
    return tab_design(tab) ? design_section_count(tab_design(tab)) : 1;
}

/* Any own levers and formulas come first, then the mode's own section, since those are tuned most.
 */
static Section section_at(const Tab *tab, int index)
{
    const Design *design = tab_design(tab);
    if (!design)
        return (Section){.name = "progression",
                         .options = progression_options,
                         .values = &tab->draft.now.progression->settings,
                         .level = -1};
    enum { GAME, DIFFICULTY, MODE, FORMULAS };
    int formulas = 0;
    while (design_section(design, FORMULAS + formulas).formulas)
        formulas++;
    if (index < design->declared_count)
        return design_section(design, FORMULAS + formulas + index);
    formulas += design->declared_count;
    if (index < formulas)
        return design_section(design, FORMULAS + index - design->declared_count);
    const int usual[] = {MODE, GAME, DIFFICULTY};
    return design_section(design, index - formulas < FORMULAS ? usual[index - formulas] : index);
}

int tuning_options_in(const Section *section)
{
    int count = 0;
    while (section->options[count].name)
        count++;
    return count;
}

/* `rows` gets the count up to the end of the row's section. */
static TuningRow locate(const Tab *tab, int index, int *rows)
{
    TuningRow row = {0};
    int i = 0;
    *rows = 0;
    do {
        row.section = section_at(tab, i);
        int count = tuning_options_in(&row.section);
        /* Levels are all alike, so a long ladder is crossed in one stride. */
        if (row.section.level == 0) {
            int skipped =
                clamp_int((index - *rows) / max_int(1, count), 0, tab_design(tab)->level_count - 1);
            i += skipped;
            *rows += skipped * count;
            row.section = section_at(tab, i);
        }
        int place = min_int(index - *rows, count - 1);
        row.option = &row.section.options[place];
        row.line = *rows + i + 1 + place;
        *rows += count;
    } while (index >= *rows && ++i < section_count(tab));
    return row;
}

int tuning_row_count(const Tab *tab)
{
    int rows;
    locate(tab, 1 << 30, &rows);
    return rows;
}

TuningRow tuning_row(const Tab *tab, int index)
{
    int rows;
    return locate(tab, index, &rows);
}

const char *tuning_own_value(const Tab *tab, const TuningRow *row)
{
    const char *written = document_value(&tab->draft.file, row->section.name, row->option->name);
    return written ? written : section_default(&row->section, row->option);
}

const char *tuning_formula(const Tab *tab, const TuningRow *row)
{
    if (!row->section.formulas)
        return NULL;
    const char *text =
        document_value(&tab->draft.now.document, row->section.name, row->option->name);
    double unused;
    return text && number_parse(text, &unused) == NUMBER_INVALID ? text : NULL;
}

void tuning_go_to(TuningPane *pane, const char *prefix, const char *name, const char *key)
{
    TEXT_SET(pane->section, "%s%s", prefix, name);
    TEXT_SET(pane->key, "%s", key);
}

void tuning_follow(TuningPane *pane, const Tab *tab)
{
    if (pane->tab != tab->number) {
        pane->tab = tab->number;
        pane->row = pane->top = pane->warning = 0;
        pane->prompt.open = false;
        *pane->section = '\0';
    }
    for (int i = 0, first = 0; pane->revision != tab->revision && i < section_count(tab); i++) {
        Section section = section_at(tab, i);
        const Option *option =
            text_same(section.name, pane->section) ? option_find(section.options, pane->key) : NULL;
        if (option)
            pane->row = first + (int)(option - section.options);
        first += tuning_options_in(&section);
    }
    pane->row = clamp_int(pane->row, 0, tuning_row_count(tab) - 1);
    TuningRow row = tuning_row(tab, pane->row);
    /* What was being typed was meant for a key that has gone. */
    pane->prompt.open &=
        text_same(row.section.name, pane->section) && text_same(row.option->name, pane->key);
    tuning_go_to(pane, "", row.section.name, row.option->name);
    pane->revision = tab->revision;
}
