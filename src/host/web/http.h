/* The web door's answers to a connection that is not yet a WebSocket. */
#ifndef RAMPLAB_HOST_WEB_HTTP_H
#define RAMPLAB_HOST_WEB_HTTP_H

#include <libwebsockets.h>
#include <stdbool.h>

/* A body or a message, with the room before it that libwebsockets needs. */
bool http_write_text(struct lws *socket, const char *text, enum lws_write_protocol kind);

void http_serve_file(struct lws *socket, const char *path);

/* `url` is that of --url, or empty. */
bool http_may_upgrade(struct lws *socket, const char *protocol, const char *url);

#endif
