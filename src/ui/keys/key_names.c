#include "ui/keys/keymap.h"

#include "base/memory.h"
#include "base/text.h"

/* A key's first row gives its name on screen. */
static const struct {
    uint32_t key;
    const char *name;
    const char *symbol; /* optional */
} named_keys[] = {
    {' ', "Space", NULL},          {KEY_RETURN, "Enter", NULL},
    {KEY_ESCAPE, "Esc", NULL},     {KEY_TAB, "Tab", NULL},
    {BACK_TAB, "Shift-Tab", NULL}, {BACKSPACE_KEY, "Backspace", NULL},
    {DELETE_KEY, "Del", NULL},     {ARROW_LEFT, "Left", "←"},
    {ARROW_RIGHT, "Right", "→"},   {ARROW_UP, "Up", "↑"},
    {ARROW_DOWN, "Down", "↓"},     {PAGE_UP, "PgUp", NULL},
    {PAGE_DOWN, "PgDn", NULL},     {LINE_START, "Home", NULL},
    {LINE_END, "End", NULL},       {KEY_CONTROL_O, "Ctrl-O", NULL},
    {';', "Semicolon", ";"},       {'#', "Hash", "#"},
    {KEY_RETURN, "Return", NULL},  {KEY_ESCAPE, "Escape", NULL},
    {DELETE_KEY, "Delete", NULL},  {PAGE_UP, "PageUp", NULL},
    {PAGE_DOWN, "PageDown", NULL},
};

KeyName key_name(uint32_t key, bool ascii)
{
    KeyName name = {""};
    for (int i = 0; i < COUNT_OF(named_keys) && !*name.text; i++) {
        bool as_symbol = named_keys[i].symbol && (!ascii || key < 0x80);
        if (named_keys[i].key == key)
            TEXT_SET(name.text, "%s", as_symbol ? named_keys[i].symbol : named_keys[i].name);
    }
    if (!*name.text)
        text_encode(text_printable(key), name.text);
    return name;
}

uint32_t key_named(const char *word)
{
    for (int i = 0; i < COUNT_OF(named_keys); i++)
        if (text_same(word, named_keys[i].name) ||
            (named_keys[i].symbol && text_same(word, named_keys[i].symbol)))
            return named_keys[i].key;
    uint32_t key = *word ? text_next(&word) : 0;
    return !*word && key == text_printable(key) ? key : 0;
}

static bool has_style(Area screen, int x, int y, Style wanted, Style among)
{
    const Cell *cell = area_cell(screen, x, y);
    return cell && (cell->style & among) == wanted;
}

static bool is_in_key_name(Area screen, int x, int y)
{
    return has_style(screen, x, y, HINTED_KEY, HINTED_KEY) && area_cell(screen, x, y)->glyph != '/';
}

uint32_t key_hinted_at(Area screen, int x, int y)
{
    /* A hint's words follow its key, and end at a gap of two. */
    for (int blanks = 0; has_style(screen, x, y, INK_PLAIN, ~0U); x--) {
        blanks = area_cell(screen, x, y)->glyph == ' ' ? blanks + 1 : 0;
        if (blanks == 2)
            return 0;
    }
    if (!has_style(screen, x, y, HINTED_KEY, HINTED_KEY))
        return 0;
    /* Symbols stand side by side, as in "←→", and names have a slash between them. */
    char symbol[8] = "";
    text_encode(area_cell(screen, x, y)->glyph, symbol);
    if (symbol[1] || *symbol == '/')
        return key_named(symbol);
    while (is_in_key_name(screen, x - 1, y))
        x--;
    char name[16] = "";
    for (; is_in_key_name(screen, x, y); x++)
        TEXT_ADD(name, "%c", (char)(area_cell(screen, x, y)->glyph & 0x7f));
    return key_named(name) ? key_named(name) : strlen(name) == 2 ? key_named(symbol) : 0;
}

uint32_t key_in_latin_place(uint32_t key)
{
    static const char *const layouts[][2] = {
        {"йцукенгшщзхъфывапролдячсмитьбюії", "qwertyuiop[]asdfghjklzxcvbnm,.s]"},
        {"ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"},
    };
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        const char *letters = layouts[i][0];
        for (const char *latin = layouts[i][1]; *latin; latin++)
            if (text_next(&letters) == key)
                return (uint32_t)*latin;
    }
    return key;
}
