/* The teacher's view of a host's room: how to join, and who has. It is there whenever a host serves
 * the board. */
#ifndef RAMPLAB_UI_ROOM_ROOM_H
#define RAMPLAB_UI_ROOM_ROOM_H

#include "canvas/canvas.h"
#include "host/room.h"

typedef struct {
    Room room;
    bool served;
    bool is_open; /* the card has been asked for */
    int chosen;   /* the member under the cursor, from 1; 0 for none */
    int round;    /* that the teacher was shown then */
    double next_look;
} RoomPane;

/* view.c */
void room_draw_card(const RoomPane *state, Area area, bool hides_names);

void room_draw_line(const Room *room, Area row);

/*
 * qr.c: a QR code, black on white whatever the terminal's colours. It is as large as it can be
 * within `most_columns`, and takes that strip off the area's right.
 */
void draw_qr(Area *area, int most_columns, const char *text);

#endif
