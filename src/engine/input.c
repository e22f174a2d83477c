#include "engine/input.h"

void steering_follow(Steering *steering, Action action)
{
    if (action.stroke == STROKE_TAP) {
        *steering = (Steering){0};
    } else if (action.kind >= ACT_LEFT && action.kind <= ACT_DOWN) {
        bool across = action.kind <= ACT_RIGHT;
        ActionKind backwards = across ? ACT_LEFT : ACT_UP;
        int *axis = across ? &steering->x : &steering->y;
        steering->held[action.kind] = action.stroke == STROKE_HOLD;
        if (action.stroke == STROKE_HOLD)
            *axis = action.kind == backwards ? -1 : 1;
        else
            *axis = steering->held[backwards + 1] - steering->held[backwards];
    }
}
