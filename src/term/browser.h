/*
 * The second way out for a canvas: the host's page, at the far end of standard input and output.
 * It gets lines of JSON, and sends its events as a terminal with kitty's keyboard protocol would.
 */
#ifndef RAMPLAB_TERM_BROWSER_H
#define RAMPLAB_TERM_BROWSER_H

#include "term/painter.h"
#include "term/terminal.h"

/* What the host sets TERM to. */
#define BROWSER_TERM "ramplab-page"

/* Set by a host, which leaves a file open as PACE_FD. Its one byte is the ms between frames. */
#define PACE_VARIABLE "RAMPLAB_PACED"
enum { PACE_FD = 3 };

/* Of a student's window, by either door. A larger one is not filled. */
enum { MOST_HOSTED_COLUMNS = 300, MOST_HOSTED_ROWS = 100 };

typedef struct Browser Browser;

bool browser_is_far_end(void);
Browser *browser_open(void);
void browser_close(Browser *browser);

/* Answers the page's word of its size. It waits for its `serial`, and then starts from blank. */
void browser_reset(Browser *browser, uint32_t serial, int width, int height);
bool browser_has_page(const Browser *browser);

const Canvas *browser_shown(const Browser *browser);
Delivered browser_deliver(Browser *browser, const Canvas *canvas, Delivery delivery);
void browser_offer_controls(Browser *browser, const TouchControl *controls, int count);

/* Asks for a reply, which follows all that has been sent so far. */
void browser_probe(void);

#endif
