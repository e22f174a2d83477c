#include "ui/help.h"

#include "base/memory.h"
#include "base/text.h"
#include "canvas/label.h"
#include "canvas/widgets.h"

enum { CARD_COLUMNS = 72, SECOND_COLUMN = 37 };

static const char *const game_keys[] = {
    "[Space] start, resume, fire",
    "[r] next rule",
    "[p] pause   [.] one frame",
    "[[] []] level down, up",
    "[n] new game",
    "[-] [+] slower, faster time",
    "[b] next bot, then you again",
    "[t] tuning pane",
    "[o] calibrate for lag",
    "[g] forecast   [m] dodger's model",
    "[1]..[9] [Tab] switch tab",
    "[q] quit   [Esc] close a pane",
};

static const char *const curve_keys[] = {
    "[←] [→] [PgUp] [PgDn] move the cursor", "[l] [L] limit down, up",
    "[[] []] previous, next anchor",         "[k] [K] steepness down, up",
    "[a] add an anchor   [d] delete it",     "[m] [M] midpoint down, up",
    "[↑] [↓] raise, lower it, and refit",    "[f] fit the anchors again",
    "[,] [.] slide it left, right",          "[+] [-] a spike on this level",
    "[u] undo   [s] save   [t] all values",  "[1]..[9] [Tab] switch tab  [q] quit",
};

static const char *const game_terms[] = {
    "[Level] is a row of the design's table. The rule picks it.",
    "[Gap] is the frames between spawns: the base gap ÷ the level's spawn.",
    "[Speed] is the game's base speed, scaled by the level's.",
    "[Population] is what is out there now. [rtt] is the link's round trip.",
};

static const char *const curve_terms[] = {
    "minutes = [limit] / (1 + exp(-[steepness] × (level - [midpoint])))",
    "[Anchors] are the times that you want. The curve is fitted to them,",
    "and a [residual] is how far one lies above it.",
    "The three [phases] meet where the curve bends most.",
};

void help_draw(Area area, const Tab *tab, bool touring)
{
    const Design *design = tab_design(tab);
    Area card = draw_card(area, CARD_COLUMNS, design ? 17 : 13, INK_SKY, "Help");
    if (design) {
        draw_text(area_take_top(&card, 1), 0, 0, INK_YELLOW | BOLD, design->mode->goal);
        draw_right(card, 0, INK_DIM, "wasd and hjkl work too");
        for (int i = 0; i < COUNT_OF(design->mode->instructions); i++)
            draw_hints(area_take_top(&card, 1), 0, 0, design->mode->instructions[i]);
        area_take_top(&card, 1);
    }
    draw_hints(area_take_bottom(&card, 1), 0, 0,
               touring ? "[Enter] [PgDn] next step   [Backspace] [PgUp] back   [1]..[9] chapter"
                       : "Save the design's file in any editor, and it changes here at once.");
    for (int i = 0; i < COUNT_OF(game_keys); i++) {
        const char *hint = design ? game_keys[i] : curve_keys[i];
        if (!touring || !text_after(hint, "[1]"))
            draw_hints(card, i % 2 * SECOND_COLUMN, i / 2, hint);
    }
    area_take_top(&card, COUNT_OF(game_keys) / 2 + 1);
    for (int i = 0; i < COUNT_OF(game_terms); i++)
        draw_hints(card, 0, i, design ? game_terms[i] : curve_terms[i]);
}
