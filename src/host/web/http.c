#include "host/web/http.h"

#include <stdlib.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "base/text.h"
#include "host/web/request.h"

static const char *const page_headers[][2] = {
    {"content-security-policy:", "default-src 'none'; script-src 'self'; style-src 'self'; "
                                 "connect-src 'self'; img-src data:; base-uri 'none'; "
                                 "form-action 'none'; frame-ancestors 'none'"},
    {"x-content-type-options:", "nosniff"},
    {"referrer-policy:", "no-referrer"},
    {"cache-control:", "no-cache"},
    {"connection:", "close"},
};

bool http_write_text(struct lws *socket, const char *text, enum lws_write_protocol kind)
{
    char *padded = format_new("%*s%s", (int)LWS_PRE, "", text);
    bool ok = lws_write(socket, (unsigned char *)padded + LWS_PRE, strlen(text), kind) >= 0;
    free(padded);
    return ok;
}

void http_serve_file(struct lws *socket, const char *path)
{
    PageFile file = page_file(path);
    const char *text =
        file.text ? file.text : "There is no such page. ramplab's address ends in a slash.";
    unsigned char bytes[LWS_PRE + 1024];
    unsigned char *at = bytes + LWS_PRE;
    unsigned char *end = bytes + sizeof bytes - 1;
    int failed =
        lws_add_http_common_headers(socket, file.text ? HTTP_STATUS_OK : HTTP_STATUS_NOT_FOUND,
                                    file.type, strlen(text), &at, end);
    for (int i = 0; i < COUNT_OF(page_headers); i++)
        failed |= lws_add_http_header_by_name(socket, (const unsigned char *)page_headers[i][0],
                                              (const unsigned char *)page_headers[i][1],
                                              (int)strlen(page_headers[i][1]), &at, end);
    if (!failed && lws_finalize_write_http_header(socket, bytes + LWS_PRE, &at, end) == 0)
        http_write_text(socket, text, LWS_WRITE_HTTP_FINAL);
}

bool http_may_upgrade(struct lws *socket, const char *protocol, const char *url)
{
    static const char forwarded_name[] = "x-forwarded-host:";
    char origin[512] = "";
    char host[512] = "";
    char forwarded[512] = "";
    lws_hdr_copy(socket, host, sizeof host, WSI_TOKEN_HOST);
    lws_hdr_custom_copy(socket, forwarded, sizeof forwarded, forwarded_name,
                        (int)strlen(forwarded_name));
    return text_same(protocol, "websocket") &&
           lws_hdr_copy(socket, origin, sizeof origin, WSI_TOKEN_ORIGIN) >= 0 &&
           origin_is_allowed(origin, host, forwarded, url);
}
