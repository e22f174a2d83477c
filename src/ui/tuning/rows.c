/* The rows of the tuning pane, made from the option tables. */
#include "base/maths.h"
#include "base/text.h"
#include "ui/tuning/tuning.h"

static int section_count(const Tab *tab)
{
    return tab_design(tab) ? design_section_count(tab_design(tab)) : 1;
}

/* The mode's own section comes first, since it holds what is tuned most. */
static Section section_at(const Tab *tab, int index)
{
    const Design *design = tab_design(tab);
    if (!design)
        return (Section){"progression", progression_options, NULL,
                         &tab->draft.now.progression->settings, .level = -1};
    return design_section(design, index < 3 ? (index + 2) % 3 : index);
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

void tuning_follow(TuningPane *pane, const Tab *tab)
{
    if (pane->tab != tab->number)
        *pane = (TuningPane){.tab = tab->number};
    for (int i = 0, first = 0; pane->revision != tab->revision && i < section_count(tab); i++) {
        Section section = section_at(tab, i);
        int count = tuning_options_in(&section);
        for (int place = 0; place < count; place++)
            if (&section.options[place] == pane->option && text_same(section.name, pane->section))
                pane->row = first + place;
        first += count;
    }
    pane->row = clamp_int(pane->row, 0, tuning_row_count(tab) - 1);
    TuningRow row = tuning_row(tab, pane->row);
    TEXT_SET(pane->section, "%s", row.section.name);
    pane->option = row.option;
    pane->revision = tab->revision;
}
