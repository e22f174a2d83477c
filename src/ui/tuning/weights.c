#include "ui/tuning/weights.h"

#include "base/number.h"
#include "canvas/label.h"
#include "canvas/widgets.h"

/* In fewer games, a number that seldom matters could seem to do nothing. */
enum { GAMES_TO_SAY_NONE = 50 };

bool weights_update(Weights *weights, const Tab *tab, bool shown, int jobs, double now)
{
    if (!shown || !weights->wanted || !tab_design(tab)) {
        sensitivity_clear(&weights->sensitivity);
        weights->tab = 0;
    } else if (tab->number != weights->tab || tab->revision != weights->revision) {
        sensitivity_clear(&weights->sensitivity);
        weights->refused =
            !sensitivity_start(&weights->sensitivity, &tab->draft.now, BOT_AVERAGE, jobs);
        weights->tab = tab->number;
        weights->revision = tab->revision;
    }
    return sensitivity_update(&weights->sensitivity, now);
}

static bool does_nothing(const Weights *weights, const KeyEffect *effect)
{
    return effect->does_nothing && weights->sensitivity.games >= GAMES_TO_SAY_NONE;
}

void weights_draw_mark(const Weights *weights, Area cells, const Section *section,
                       const Option *option)
{
    const KeyEffect *effect =
        sensitivity_of_key(&weights->sensitivity, section->name, option->name);
    if (effect && effect->is_clear)
        draw_bar(cells, 1, 0, cells.width - 1, INK_YELLOW,
                 fmax(1, ceil(effect->weight * (cells.width - 1))) / (cells.width - 1));
    else if (effect)
        draw_text(cells, 1, 0, INK_DIM, does_nothing(weights, effect) ? "none" : "?");
}

Sentence weights_title(const Weights *weights)
{
    return weights->refused ? sentence("no weights")
                            : sentence("%d games", weights->sensitivity.games);
}

Sentence weights_explain(const Weights *weights, const Section *section, const Option *option)
{
    const Sensitivity *sensitivity = &weights->sensitivity;
    const KeyEffect *effect = sensitivity_of_key(sensitivity, section->name, option->name);
    if (weights->refused)
        return sentence(
            "There are too many numbers to weigh. Try \"ramplab sensitivity\" with --vary.");
    if (sensitivity->games == 0)
        return sentence("The average bot is playing each number 20%% down and up.");
    if (!effect)
        return sentence("Not weighed. Only numbers in play that 20%% would move are tried.");
    Sentence range = sentence("From %s to %s", number_short(effect->key->low, 4).text,
                              number_short(effect->key->high, 4).text);
    const char *metric = sensitivity->metric->name;
    if (does_nothing(weights, effect))
        return sentence("%s, no game of the average bot changes its %s.", range.text, metric);
    if (!effect->is_clear)
        return sentence("%s, any change in the average bot's %s could be chance.", range.text,
                        metric);
    int decimals = metric_is_share(sensitivity->metric) ? 3 : 1;
    return sentence("%s, the average bot's mean %s goes from %.*f to %.*f (now %.*f).", range.text,
                    metric, decimals, effect->change.a, decimals, effect->change.b, decimals,
                    effect->at_value);
}
