/* The rules, in the order that the screen goes through them. Each is NAME_rule in NAME.c. */
#ifndef RAMPLAB_RAMP_RULES_LIST_H
#define RAMPLAB_RAMP_RULES_LIST_H

#define EACH_RULE(RULE)                                                                            \
    RULE(fixed)                                                                                    \
    RULE(table)                                                                                    \
    RULE(tiers)                                                                                    \
    RULE(sigmoid)                                                                                  \
    RULE(flow)

#define RULE_INDEX(name) name##_rule_index,
enum { EACH_RULE(RULE_INDEX) RULE_COUNT };

#endif
