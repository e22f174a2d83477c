#include "scores/ranking.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "design/recipe.h"

static int compare_scores(const void *a, const void *b)
{
    const Score *left = a;
    const Score *right = b;
    if (left->fingerprint != right->fingerprint)
        return left->fingerprint < right->fingerprint ? -1 : 1;
    int order = compare_doubles(&right->score, &left->score);
    if (order == 0)
        order = strcmp(left->date, right->date);
    return order ? order : strcmp(left->player, right->player);
}

static int compare_groups(const void *a, const void *b)
{
    const Group *left = a;
    const Group *right = b;
    int order = text_compare(left->scores->design, right->scores->design);
    if (order == 0)
        order = right->count - left->count;
    return order ? order : compare_scores(left->scores, right->scores);
}

Ranking ranking_of(Scores *scores)
{
    Ranking ranking = {memory_new((size_t)scores->count, sizeof(Group)), 0};
    if (scores->count > 1)
        qsort(scores->items, (size_t)scores->count, sizeof(Score), compare_scores);
    for (int i = 0; i < scores->count; i++) {
        const Score *score = &scores->items[i];
        if (i == 0 || score->fingerprint != score[-1].fingerprint)
            ranking.groups[ranking.count++] = (Group){score, 0};
        ranking.groups[ranking.count - 1].count++;
    }
    qsort(ranking.groups, (size_t)ranking.count, sizeof(Group), compare_groups);
    return ranking;
}

void ranking_free(Ranking *ranking)
{
    free(ranking->groups);
    *ranking = (Ranking){0};
}

int ranking_most_played(const Ranking *ranking)
{
    int most = 0;
    for (int i = 1; i < ranking->count; i++)
        if (ranking->groups[i].count > ranking->groups[most].count)
            most = i;
    return most;
}

int group_players_bests(const Group *group, const Score **bests, int most)
{
    int count = 0;
    for (int i = 0; i < group->count && count < most; i++) {
        int place = 0;
        while (place < count && !text_same(bests[place]->player, group->scores[i].player))
            place++;
        if (place == count)
            bests[count++] = &group->scores[i];
    }
    return count;
}

Difference group_difference(const Ranking *ranking, int index)
{
    const Group *group = &ranking->groups[index];
    const Group *first = group;
    while (first > ranking->groups && text_same(first[-1].scores->design, group->scores->design))
        first--;
    if (first == group)
        return (Difference){0};
    Resolved before = {.design = group_design(first)};
    Resolved after = {.design = group_design(group)};
    Difference difference =
        before.design && after.design ? resolved_difference(&before, &after) : (Difference){0};
    design_free(before.design);
    design_free(after.design);
    return difference;
}

Survival group_survival(const Group *group)
{
    Lifetime *lifetimes = memory_new((size_t)group->count, sizeof(Lifetime));
    for (int i = 0; i < group->count; i++)
        lifetimes[i] =
            (Lifetime){group->scores[i].seconds, group->scores[i].ending != ENDING_NONE, false};
    Survival survival = survival_of(lifetimes, group->count);
    free(lifetimes);
    return survival;
}

Design *group_design(const Group *group)
{
    for (int i = 0; i < group->count; i++)
        if (*group->scores[i].recipe)
            return design_from_recipe(group->scores[i].recipe);
    return NULL;
}

void group_chart(const Group *group, const ForecastResult *bots, Chart *chart)
{
    char text[160];
    TEXT_SET(text, "%s: people against the bots' forecast", group->scores->design);
    survival_chart_start(chart, text);
    forecast_result_add_curves(bots, chart, false);
    for (int i = 0; i < chart->series_count; i++)
        chart->series[i].dashed = true;
    TEXT_SET(text, "people (%d game%s)", group->count, plural(group->count));
    Survival survival = group_survival(group);
    survival_chart_add(chart_add(chart, text, SERIES_STEPS, INK_BLUE, U'●'), &survival);
    survival_free(&survival);
}
