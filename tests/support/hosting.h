/* A real host on loopback, and students who reach it. It needs no test framework. */
#ifndef RAMPLAB_TESTS_HOSTING_H
#define RAMPLAB_TESTS_HOSTING_H

#include "base/buffer.h"
#include "canvas/canvas.h"
#include "host/room.h"
#include "support/session.h"

#define CLASS_CODE "K7MP4Q"

typedef struct {
    Session *session; /* with its log, or the teacher's screen */
    const char *board;
    int ssh_port;
    int web_port;
} Host;

/* `more` are further words, such as "--headless". It returns once students can join. */
Host host_start(const char *program, const char *home, const char *board, const char *const *more);

/* As a teacher would, so that every student's process has ended. */
void host_stop(Host *host);

/* From the room's file; one with no name if there is none. */
Member host_member(const Host *host, const char *name);

/* OpenSSH's client, which has been given the password. `more` come before the destination's name.
 */
Session *ssh_student(const Host *host, const char *name, const char *password,
                     const char *const *more);

int connect_to_loopback(int port);

/* Sends a request, and gives a new string with the head of the answer, and its body unless that is
 * a socket. */
char *http_ask(int fd, const char *request);

/* What the page does, without a browser. */
typedef struct {
    int fd; /* -1 once the host has closed it */
    Buffer frames;
    Buffer lines;
    Buffer notes; /* every text message */
    Buffer controls;
    Canvas screen;
    Buffer text;
    bool in_step;
    size_t bytes; /* all that has come */
} WebStudent;

/* `headers` end in CRLF. Without a name, it sends no greeting. If it is refused, `fd` is -1. */
WebStudent web_student(int port, const char *headers, const char *name, const char *code);
void web_send(const WebStudent *student, bool binary, const char *bytes);
void web_ping(const WebStudent *student, size_t bytes); /* of at most 125 */

/* Waits at most this long for messages, takes them, and answers probes. */
void web_pump(WebStudent *student, double seconds);

/* On the screen, or in a text message. The second gives up after 30 s, or when it is closed. */
bool web_shows(WebStudent *student, const char *text);
bool web_wait_text(WebStudent *student, const char *text);
void web_free(WebStudent *student);

#endif
