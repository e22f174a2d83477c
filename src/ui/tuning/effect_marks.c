#include "ui/tuning/tuning.h"

#include "base/number.h"
#include "canvas/draw.h"

bool effect_marks_update(EffectMarks *effects, const Tab *tab, bool shown, int jobs, double now)
{
    if (!shown || !effects->wanted || !tab_design(tab)) {
        sensitivity_clear(&effects->sensitivity);
        effects->revision = 0;
    } else if (tab->revision != effects->revision) {
        sensitivity_clear(&effects->sensitivity);
        effects->refused =
            !sensitivity_start(&effects->sensitivity, &tab->draft.now, BOT_AVERAGE, jobs);
        effects->revision = tab->revision;
    }
    return sensitivity_update(&effects->sensitivity, now);
}

void effect_marks_draw(const EffectMarks *effects, Area cells, const Section *section,
                       const Option *option)
{
    const KeyEffect *effect =
        sensitivity_of_key(&effects->sensitivity, section->name, option->name);
    if (effect && effect->is_clear)
        draw_bar(cells, 1, 0, cells.width - 1, INK_YELLOW,
                 fmax(1, ceil(effect->weight * (cells.width - 1))) / (cells.width - 1));
    else if (effect)
        draw_text(cells, 1, 0, INK_DIM, effect->does_nothing ? "none" : "?");
}

Sentence effect_marks_title(const EffectMarks *effects)
{
    return effects->refused ? sentence("too many keys")
                            : sentence("tried in %d games", effects->sensitivity.games);
}

Sentence effect_marks_explain(const EffectMarks *effects, const Section *section,
                              const Option *option)
{
    const Sensitivity *sensitivity = &effects->sensitivity;
    const KeyEffect *effect = sensitivity_of_key(sensitivity, section->name, option->name);
    if (effects->refused)
        return sentence(
            "There are too many numbers to try here. Use \"ramplab sensitivity\" with --vary.");
    if (sensitivity->games == 0)
        return sentence("The average bot is playing each number 20%% down and up.");
    if (!effect)
        return sentence(
            "Not tried: it is not a number that play uses, or 20%% would not change it.");
    Sentence range = sentence("From %s to %s", number_short(effect->key->low, 4).text,
                              number_short(effect->key->high, 4).text);
    const char *metric = sensitivity->metric->name;
    if (effect->does_nothing)
        return sentence("%s, no game of the average bot changes its %s.", range.text, metric);
    if (!effect->is_clear && effect->change.sign == 0)
        return sentence("%s, any change in the average bot's %s could be chance.", range.text,
                        metric);
    int decimals = metric_is_share(sensitivity->metric) ? 3 : 1;
    return sentence("%s, the average bot's mean %s goes from %.*f to %.*f (now %.*f).", range.text,
                    metric, decimals, effect->change.a, decimals, effect->change.b, decimals,
                    effect->at_value);
}
