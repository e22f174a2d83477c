#include "design/read_parts.h"

#include <string.h>

#include "base/nearest.h"
#include "base/text.h"
#include "design/keys.h"

/* These would make a path of --bot NAME, or cut a goal such as NAME.seconds<60 short. */
#define NOT_IN_NAMES "./=<>:"

bool declare_bot(Design *design, const char *name, Place place, Problems *problems)
{
    int known = design_find_bot(design, name);
    if (known >= 0 && (known < HUMAN_BOTS || known >= BOT_COUNT))
        return true;
    int errors_before = problems->errors;
    /* Stored designs may have a bot of their own by that name. */
    if (known >= 0 && known != BOT_PERFECT)
        problems_error(problems, place,
                       "the bot \"%s\" is built in, and a design cannot set its limits; give yours "
                       "another name",
                       name);
    else if (!*name || strlen(name) >= sizeof design->bots[0].name)
        problems_error(problems, place,
                       "this bot's name is %s; give it one of up to %zu bytes, as in [bot.child]",
                       *name ? "too long" : "missing", sizeof design->bots[0].name - 1);
    else if (strpbrk(name, NOT_IN_NAMES))
        problems_error(problems, place,
                       "a bot's name cannot hold \"%c\"; use letters, digits, \"-\" or \"_\"",
                       *strpbrk(name, NOT_IN_NAMES));
    else if (design->bot_count == MOST_BOTS)
        problems_error(problems, place, "too many bots; a design can add up to %d of its own",
                       MOST_OWN_BOTS);
    else
        design_add_bot(design, name);
    return problems->errors == errors_before;
}

void warn_of_misspelt_bots(const Design *design, const Document *document, Problems *warnings)
{
    for (int bot = BOT_COUNT; bot < design->bot_count; bot++) {
        Nearest nearest = {.typed = design_bot_name(design, bot)};
        for (int built_in = 0; built_in < BOT_PERFECT; built_in++)
            nearest_offer(&nearest, bot_names[built_in]);
        bool numbered = strpbrk(nearest.typed, "0123456789"); /* "expert2" is no slip */
        if (numbered || nearest.distance > text_width(nearest.best) / 3)
            continue;
        Sentence heading = sentence(BOT_PREFIX "%s", nearest.typed);
        problems_warn(
            warnings, document_place(document, document_section(document, heading.text)),
            "[%s] adds a new bot; did you mean \"%s\"? if not, choose a name less like it",
            heading.text, nearest.best);
    }
}
