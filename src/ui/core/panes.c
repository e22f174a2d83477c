#include "ui/core/pane.h"

/* Each is NAME_pane. */
#define EACH_PANE(PANE)                                                                            \
    PANE(join)                                                                                     \
    PANE(reload)                                                                                   \
    PANE(status_line)                                                                              \
    PANE(tour)                                                                                     \
    PANE(tab_bar)                                                                                  \
    PANE(help)                                                                                     \
    PANE(library)                                                                                  \
    PANE(guess)                                                                                    \
    PANE(student_cards)                                                                            \
    PANE(calibration)                                                                              \
    PANE(challenge)                                                                                \
    PANE(tuning)                                                                                   \
    PANE(forecast)                                                                                 \
    PANE(evidence)                                                                                 \
    PANE(room)                                                                                     \
    PANE(teach)                                                                                    \
    PANE(lesson_card)                                                                              \
    PANE(review_bar)                                                                               \
    PANE(panels)                                                                                   \
    PANE(review)                                                                                   \
    PANE(mode_view)                                                                                \
    PANE(curve)                                                                                    \
    PANE(game)                                                                                     \
    PANE(ask_name)                                                                                 \
    PANE(board)

#define DECLARE_PANE(name) extern const PaneKind name##_pane;
#define PANE_ADDRESS(name) &name##_pane,

EACH_PANE(DECLARE_PANE)
const PaneKind *const pane_kinds[] = {EACH_PANE(PANE_ADDRESS) NULL};
