#include "support/hosting.h"

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "ramp/rule.h"
#include "support/must.h"

enum {
    MOST_WORDS = 40,
    TEXT_FRAME = 0x81,
    BINARY_FRAME = 0x82,
    PING = 0x89,
    PONG = 0x8a,
    MASKED = 0x80
};

static const char **add_words(const char **end, const char *const *words)
{
    while (words && *words)
        *end++ = *words++;
    return end;
}

static bool is_ready(Session *session, const void *unused)
{
    (void)unused;
    return session_shows(session, "code ") || session_shows(session, "Code ");
}

Host host_start(const char *program, const char *home, const char *board, const char *const *more)
{
    const char *words[MOST_WORDS] = {NULL};
    add_words(add_words(words, WORDS(program, "host", "--board", board, "--ssh-port", "0",
                                     "--web-port", "0")),
              more);
    Host host = {session_start((SessionOptions){words, .home = home}), .board = board};
    Room room;
    MUST(session_wait(host.session, is_ready, NULL) && !room_read(&room, board));
    host.ssh_port = *room.ssh ? (int)strtol(room.ssh + strlen("ssh -p"), NULL, 10) : 0;
    host.web_port = *room.web ? (int)strtol(strrchr(room.web, ':') + 1, NULL, 10) : 0;
    room_free(&room);
    return host;
}

void host_stop(Host *host)
{
    if (!host->session)
        return;
    session_send(host->session, "\003");
    session_wait_exit(host->session);
    session_free(host->session);
    host->session = NULL;
}

Member host_member(const Host *host, const char *name)
{
    Room room;
    MUST(!room_read(&room, host->board));
    const Member *found = room_find(&room, name);
    Member member = found ? *found : (Member){0};
    room_free(&room);
    return member;
}

Session *ssh_student(const Host *host, const char *name, const char *password,
                     const char *const *more)
{
    Sentence port = sentence("%d", host->ssh_port);
    Sentence known = sentence("UserKnownHostsFile=%s.known", host->board);
    const char *words[MOST_WORDS] = {NULL};
    add_words(
        add_words(words, WORDS("ssh", "-F", "none", "-p", port.text, "-l", name, "-o", known.text,
                               "-o", "HostKeyAlias=class", "-o", "StrictHostKeyChecking=accept-new",
                               "-o", "IdentityAgent=none", "127.0.0.1")),
        more);
    Session *session = session_start((SessionOptions){words, .terminal = KITTY_TERMINAL});
    MUST(session_wait_text(session, "password:"));
    session_send(session, sentence("%s\r", password).text);
    return session;
}

int connect_to_loopback(int port)
{
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int fd = socket(AF_INET, SOCK_STREAM, 0);
    MUST(fd >= 0 && connect(fd, (struct sockaddr *)&address, sizeof address) == 0);
    setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    return fd;
}

char *http_ask(int fd, const char *request)
{
    Buffer answer = {0};
    send(fd, request, strlen(request), MSG_NOSIGNAL);
    for (char byte; read(fd, &byte, 1) == 1;) {
        buffer_add_bytes(&answer, &byte, 1);
        if (text_after(answer.bytes, "HTTP/1.1 101") && text_ends_with(answer.bytes, "\r\n\r\n"))
            break;
    }
    return buffer_take(&answer);
}

/* A mask of zeros leaves the bytes as they are. */
static void send_frame(const WebStudent *student, int kind, const char *bytes, size_t count)
{
    Buffer frame = {0};
    char head[8] = {(char)kind, (char)(MASKED | (count < 126 ? count : 126))};
    head[2] = (char)(count < 126 ? 0 : count >> 8);
    head[3] = (char)(count < 126 ? 0 : count);
    buffer_add_bytes(&frame, head, count < 126 ? 6 : 8);
    buffer_add_bytes(&frame, bytes, count);
    if (student->fd >= 0)
        send(student->fd, frame.bytes, (size_t)frame.length, MSG_NOSIGNAL);
    buffer_free(&frame);
}

void web_send(const WebStudent *student, bool binary, const char *bytes)
{
    send_frame(student, binary ? BINARY_FRAME : TEXT_FRAME, bytes, strlen(bytes));
}

void web_ping(const WebStudent *student, size_t bytes)
{
    send_frame(student, PING, (char[125]){0}, bytes);
}

WebStudent web_student(int port, const char *headers, const char *name, const char *code)
{
    WebStudent student = {.fd = connect_to_loopback(port)};
    char *request =
        format_new("GET /socket HTTP/1.1\r\nHost: 127.0.0.1:%d\r\nUpgrade: websocket\r\n"
                   "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                   "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n%s\r\n",
                   port, headers);
    char *answer = http_ask(student.fd, request);
    if (!text_after(answer, "HTTP/1.1 101")) {
        buffer_add(&student.notes, answer);
        close(student.fd);
        student.fd = -1;
    }
    if (name)
        web_send(&student, false, sentence("%s\n%s", code, name).text);
    free(answer);
    free(request);
    return student;
}

static int take_number(const char **text)
{
    char *end;
    long number = strtol(*text + strcspn(*text, "0123456789"), &end, 10);
    *text = end;
    return (int)number;
}

/* Its quotes are all written as \u0022, so a run ends at the next one. */
static void take_runs(Canvas *screen, const char *line)
{
    while (*line != ']') {
        int x = take_number(&line);
        int y = take_number(&line);
        Style style = (Style)take_number(&line);
        for (line += strlen(",\""); *line != '"';) {
            bool escaped = *line == '\\';
            draw_glyph(canvas_area(screen), x++, y, style, escaped ? '?' : text_next(&line));
            line += escaped ? strlen("\\u0022") : 0;
        }
        line++;
    }
}

static void take_line(WebStudent *student, const char *line)
{
    const char *size = text_after(line, "{\"serial\":");
    student->in_step |= size != NULL;
    if (size) {
        take_number(&size);
        int width = take_number(&size);
        canvas_resize(&student->screen, width, take_number(&size));
    } else if (student->in_step && *line == '[') {
        take_runs(&student->screen, line);
    } else if (student->in_step && *line == '0') {
        web_send(student, true, "\033[0n");
    } else if (student->in_step) {
        buffer_free(&student->controls);
        buffer_add(&student->controls, line);
    }
}

static void drop_start(Buffer *buffer, int count)
{
    buffer->length -= count;
    memmove(buffer->bytes, buffer->bytes + count, (size_t)buffer->length + 1);
}

/* Returns false until a whole one has come. */
static bool take_frame(WebStudent *student)
{
    const unsigned char *head = (unsigned char *)student->frames.bytes;
    int start = student->frames.length >= 2 && head[1] < 126 ? 2 : 4;
    if (student->frames.length < start)
        return false;
    int count = start == 2 ? head[1] : head[2] << 8 | head[3];
    const char *bytes = student->frames.bytes + start;
    if (student->frames.length < start + count)
        return false;
    if (*head == PING)
        send_frame(student, PONG, bytes, (size_t)count);
    if (*head == TEXT_FRAME || *head == BINARY_FRAME)
        buffer_add_bytes(*head == TEXT_FRAME ? &student->notes : &student->lines, bytes,
                         (size_t)count);
    if (*head == TEXT_FRAME && text_after(bytes, "in\n"))
        web_send(student, true, "\033[?31u\033[8:1;24;80t");
    drop_start(&student->frames, start + count);
    return true;
}

void web_pump(WebStudent *student, double seconds)
{
    if (student->fd < 0 ||
        poll(&(struct pollfd){student->fd, POLLIN, 0}, 1, (int)(seconds * 1000)) <= 0)
        return;
    char bytes[1 << 15];
    ssize_t count = read(student->fd, bytes, sizeof bytes);
    if (count <= 0) {
        close(student->fd);
        student->fd = -1;
        return;
    }
    student->bytes += (size_t)count;
    buffer_add_bytes(&student->frames, bytes, (size_t)count);
    while (take_frame(student))
        continue;
    for (char *end; student->lines.length > 0 && (end = strchr(student->lines.bytes, '\n'));) {
        *end = '\0';
        take_line(student, student->lines.bytes);
        drop_start(&student->lines, (int)(end + 1 - student->lines.bytes));
    }
}

bool web_shows(WebStudent *student, const char *text)
{
    student->text.length = 0;
    buffer_add(&student->text, buffer_text(&student->notes));
    for (int i = 0; i < student->screen.width * student->screen.height; i++) {
        buffer_add(&student->text, i % student->screen.width ? "" : "\n");
        buffer_add_glyph(&student->text, student->screen.cells[i].glyph);
    }
    return strstr(buffer_text(&student->text), text) != NULL;
}

bool web_wait_text(WebStudent *student, const char *text)
{
    for (double end = session_clock() + 30; !web_shows(student, text); web_pump(student, 0.1)) {
        if (student->fd < 0 || session_clock() > end) {
            fprintf(stderr, "The page has:\n%s\n", buffer_text(&student->text));
            return false;
        }
    }
    return true;
}

void web_free(WebStudent *student)
{
    if (student->fd >= 0)
        close(student->fd);
    buffer_free(&student->frames);
    buffer_free(&student->lines);
    buffer_free(&student->notes);
    buffer_free(&student->controls);
    buffer_free(&student->text);
    canvas_free(&student->screen);
    *student = (WebStudent){.fd = -1};
}
