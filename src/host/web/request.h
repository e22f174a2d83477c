/* What a browser asks for, apart from how it travels. None of it can be trusted. */
#ifndef RAMPLAB_HOST_WEB_REQUEST_H
#define RAMPLAB_HOST_WEB_REQUEST_H

#include <stdbool.h>
#include <stddef.h>

enum { MOST_MESSAGE_BYTES = 1024 };

/* The first message on a socket: a code, a newline and a name. */
typedef struct {
    char code[MOST_MESSAGE_BYTES];
    char name[MOST_MESSAGE_BYTES];
} Greeting;

bool greeting_parse(Greeting *greeting, const char *bytes, size_t count);

/*
 * Whether a page from `origin` may open the socket. It must be from the host that the browser asked
 * for, as told by Host or X-Forwarded-Host, or from that of --url. One that is missing is "".
 */
bool origin_is_allowed(const char *origin, const char *host, const char *forwarded_host,
                       const char *url);

typedef struct {
    const char *text; /* NULL if there is no such file */
    const char *type;
} PageFile;

/* It goes by the last part of the path, so that the page works under any prefix. */
PageFile page_file(const char *path);

#endif
