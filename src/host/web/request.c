#include "host/web/request.h"

#include "base/embedded.h"
#include "base/file.h"
#include "base/text.h"

/* The build generates it. */
extern const ShippedFile page_files[];

bool greeting_parse(Greeting *greeting, const char *bytes, size_t count)
{
    const char *newline = memchr(bytes, '\n', count);
    if (!newline || count >= MOST_MESSAGE_BYTES || memchr(bytes, '\0', count))
        return false;
    *greeting = (Greeting){"", ""};
    memcpy(greeting->code, bytes, (size_t)(newline - bytes));
    memcpy(greeting->name, newline + 1, count - (size_t)(newline + 1 - bytes));
    return true;
}

static const char *after_scheme(const char *url)
{
    const char *rest = text_after(url, "http://");
    return rest ? rest : text_after(url, "https://");
}

/* `asked` may go on with a path, or with the hosts that further proxies have added. */
static bool is_same_host(const char *host, const char *asked)
{
    const char *rest = asked && *host ? text_after(asked, host) : NULL;
    return rest && (!*rest || *rest == '/' || *rest == ',');
}

/* A browser always names the origin, so without one this is no page. */
bool origin_is_allowed(const char *origin, const char *host, const char *forwarded_host,
                       const char *url)
{
    const char *own = after_scheme(origin);
    return !*origin || (own && (is_same_host(own, host) || is_same_host(own, forwarded_host) ||
                                is_same_host(own, after_scheme(url))));
}

PageFile page_file(const char *path)
{
    const char *name = *path_name(path) ? path_name(path) : "index.html";
    return (PageFile){embedded_text(page_files, name),
                      text_ends_with(name, ".js")    ? "text/javascript; charset=utf-8"
                      : text_ends_with(name, ".css") ? "text/css; charset=utf-8"
                                                     : "text/html; charset=utf-8"};
}
