/* The help card: the keys that work on the screen under it, and the words that it uses. */
#include "base/maths.h"
#include "base/nearest.h"
#include "canvas/draw.h"
#include "ui/keys/hints.h"

enum { CARD_COLUMNS = 72, COLUMN_WIDTH = 36, INTRODUCTION_ROWS = 4, MOST_ENTRIES = 64 };

/* Words that do not fit under the keys get a second page. */
typedef enum { ONLY_PAGE, FIRST_PAGE, SECOND_PAGE } Page;

static bool is_hidden(const Ui *ui, const KeyRow *row, const KeyRow *const *listed, int count)
{
    for (int i = 0; i < count; i++)
        if (key_list_find(&listed[i]->bound, row->bound.keys[0]) >= 0)
            return true;
    return !row->binding.help || row->binding.not_on_card || !ui_row_works(ui, row);
}

static int rank_of(const KeyGroup *group, const KeyGroup *lead)
{
    return group == lead ? 0 : group == &app_keys ? 2 : 1;
}

/* A pane that has the focus is explained alone. Without one, every key that works is. */
static int list_rows(const Ui *ui, const Pane *leader, const KeyRow **listed)
{
    const KeyGroup *lead = pane_group(leader);
    int count = 0;
    for (int turn = 0; turn < 3 * ui->pane_count; turn++) {
        const PaneKind *owner = ui->panes[ui->pane_count - 1 - turn % ui->pane_count].kind;
        for (const KeyRow *row = ui->keymap.rows; row < ui->keymap.rows + ui->keymap.count; row++) {
            const KeyGroup *group = row->binding.group;
            bool wanted = !pane_has_focus(leader) || group_includes(lead, group);
            if (row->owner == owner && rank_of(group, lead) == turn / ui->pane_count && wanted &&
                count < MOST_ENTRIES && !is_hidden(ui, row, listed, count))
                listed[count++] = row;
        }
    }
    return count;
}

/* The pane with the focus, or else one that was opened, or else the innermost one, if it explains
 * itself. */
static const Pane *find_subject(const Ui *ui)
{
    const Pane *leader = ui_leading_pane(ui);
    if (leader && pane_has_focus(leader) && leader->kind->glossary)
        return leader;
    for (const Pane *pane = ui->panes; pane < ui->panes + ui->pane_count; pane++)
        if (pane->kind->starts_closed && !pane->kind->has_focus && pane->kind->glossary &&
            pane_is_shown(pane))
            return pane;
    for (int i = ui->pane_count - 1; i >= 0; i--)
        if (ui->panes[i].kind->glossary && pane_is_shown(&ui->panes[i]))
            return &ui->panes[i];
    return NULL;
}

static void draw(Pane *pane)
{
    const Ui *ui = pane->ui;
    const Pane *leader = ui_leading_pane(ui);
    const Pane *subject = find_subject(ui);
    const KeyRow *rows[MOST_ENTRIES];
    Page *page = pane->state;
    int count = leader && *page != SECOND_PAGE ? list_rows(ui, leader, rows) : 0;
    int key_rows = (count + 1) / 2;
    bool introduced = *page != SECOND_PAGE && subject && subject->kind->introduce &&
                      key_rows + INTRODUCTION_ROWS <= pane->area.height - 2;
    int terms = subject ? names_count(subject->kind->glossary) : 0;

    int height = (introduced ? INTRODUCTION_ROWS : 0) + key_rows + terms + (key_rows && terms);
    Area card = draw_card(pane->area, CARD_COLUMNS, min_int(height, pane->area.height - 2), INK_SKY,
                          "Help");
    if (introduced) {
        Area top = area_take_top(&card, INTRODUCTION_ROWS);
        subject->kind->introduce(subject, &top);
    }
    for (int i = 0; key_rows > 0 && i < count; i++) {
        Area cell = area_part(card, i / key_rows * COLUMN_WIDTH, i % key_rows, COLUMN_WIDTH, 1);
        draw_text(cell, draw_hints(cell, 0, 0, ui_row_keys(ui, rows[i]).text) + 1, 0, INK_PLAIN,
                  rows[i]->binding.help);
    }
    area_take_top(&card, key_rows + (key_rows > 0));
    for (int i = 0; i < terms; i++)
        draw_hints(card, 0, i, UI_TEXT(ui, subject->kind->glossary[i]));
    if (*page != SECOND_PAGE)
        *page = terms > card.height ? FIRST_PAGE : ONLY_PAGE;
    Area edge = {card.canvas, card.left, card.top + card.height, card.width, 1};
    draw_hints_centred(edge, 0,
                       *page == FIRST_PAGE ? " [Tab] more words  [Esc] close " : " [Esc] close ");
}

static bool close_on_any_key(Pane *pane, const Event *event)
{
    Page *page = pane->state;
    bool is_press = event->kind == EVENT_KEY && !event->pasted && event->motion != KEY_REPEATED;
    if (is_press || event->kind == EVENT_CLICK) {
        pane->open = is_press && *page == FIRST_PAGE && event->key == KEY_TAB;
        *page = pane->open ? SECOND_PAGE : ONLY_PAGE;
    }
    return true;
}

static const Binding keys[] = {
    {&app_keys, "help", "?", .run = pane_toggle, .help = "this card", .hint = "help",
     .when = pane_applies, .not_on_card = true},
    {0},
};

const PaneKind help_pane = {
    .screens = SCREEN_PLAY | SCREEN_BOARD,
    .state_size = sizeof(Page),
    .starts_closed = true,
    .modal = true,
    .keys = keys,
    .draw = draw,
    .event = close_on_any_key,
    .close = pane_toggle,
};

void pane_open_help(Pane *pane)
{
    Ui *ui = pane->ui;
    for (int i = 0; i < ui->pane_count; i++)
        ui->panes[i].open |= ui->panes[i].kind == &help_pane;
}
