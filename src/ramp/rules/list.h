/* The rules, in the order that the screen goes through them. Each is NAME_rule in NAME.c. */
#ifndef RAMPLAB_RAMP_RULES_LIST_H
#define RAMPLAB_RAMP_RULES_LIST_H

#define EACH_RULE(RULE)                                                                            \
    RULE(fixed)                                                                                    \
    RULE(table)                                                                                    \
    RULE(tiers)                                                                                    \
    RULE(sigmoid)                                                                                  \
    RULE(flow)                                                                                     \
    RULE(staircase)                                                                                \
    RULE(director)

#endif
