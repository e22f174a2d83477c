#include "cli/command.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/maths.h"
#include "base/text.h"
#include "canvas/draw.h"
#include "design/script_file.h"
#include "report/charts.h"

Format output_format(const Arguments *arguments)
{
    return (Format)flag_number(arguments, &format_flag, FORMAT_TABLE);
}

void hold_pipe_signal(bool held)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGPIPE);
    pthread_sigmask(held ? SIG_BLOCK : SIG_UNBLOCK, &signals, NULL);
}

static void print_bytes(Buffer *bytes)
{
    fwrite(buffer_text(bytes), 1, (size_t)bytes->length, stdout);
    buffer_free(bytes);
}

void print_text(const Arguments *arguments, Buffer *text)
{
    if (!arguments->ascii) {
        print_bytes(text);
        return;
    }
    for (const char *rest = buffer_text(text); *rest;) {
        uint32_t glyph = text_next(&rest);
        for (int column = 0; column < text_glyph_width(glyph); column++)
            putchar(ascii_glyph(glyph));
    }
    buffer_free(text);
}

/* CSV and JSON are data, and stay UTF-8 in every locale. */
void print_rows(const Arguments *arguments, const Rows *rows)
{
    Buffer text = {0};
    rows_write(rows, output_format(arguments), &text);
    if (output_format(arguments) == FORMAT_TABLE)
        print_text(arguments, &text);
    else
        print_bytes(&text);
}

void print_chart(const Arguments *arguments, const Chart *chart)
{
    struct winsize size;
    bool terminal = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    const char *type = getenv("TERM");
    bool colour = terminal && !environment_refuses_colour() && type && !text_same(type, "dumb");
    Buffer text = {0};
    buffer_add(&text, "\n");
    chart_write_text(chart, terminal ? clamp_int(size.ws_col - 1, 40, 120) : 79, colour, &text);
    print_text(arguments, &text);
}

int write_chart(const Arguments *arguments, const Chart *chart)
{
    if (!flag_given(arguments, &svg_flag))
        return EXIT_SUCCESS;
    Buffer svg = {0};
    chart_write_svg(chart, &svg);
    return write_file(flag_text(arguments, &svg_flag), &svg);
}

int deliver(const Arguments *arguments, Rows *rows, Chart *chart, bool plot)
{
    print_rows(arguments, rows);
    if (plot && chart->series_count > 0 && output_format(arguments) == FORMAT_TABLE &&
        isatty(STDOUT_FILENO))
        print_chart(arguments, chart);
    int status = write_chart(arguments, chart);
    rows_free(rows);
    chart_free(chart);
    return status;
}

int deliver_bytes(const char *path, Buffer *bytes)
{
    if (path)
        return write_file(path, bytes);
    print_bytes(bytes);
    return EXIT_SUCCESS;
}

int deliver_document(const Arguments *arguments, const Document *document)
{
    /* A file keeps its encoding, but a terminal could not show UTF-16 or a stray byte. */
    const char *path = flag_text(arguments, &output_flag);
    Buffer bytes = {0};
    Problems problems = {0};
    Document moved = document_copy(document);
    bool has_script = !path || document_bring_script(&moved, path, &problems);
    if (!path && isatty(STDOUT_FILENO)) {
        char *text = document_plain_text(document);
        buffer_add(&bytes, text);
        free(text);
    } else {
        document_write(&moved, &bytes);
    }
    document_free(&moved);
    problems_report(&problems);
    if (has_script)
        return deliver_bytes(path, &bytes);
    buffer_free(&bytes);
    return EXIT_BAD_INPUT;
}
