/*
 * An INI file as its lines. Every byte is kept, so that a value can be changed and the file
 * written again with its comments, order and line ends as they were.
 */
#ifndef RAMPLAB_DESIGN_DOCUMENT_H
#define RAMPLAB_DESIGN_DOCUMENT_H

#include <stdbool.h>

#include "base/encoding.h"

enum { DOCUMENT_MOST_MEGABYTES = 1 };

typedef enum { LINE_OTHER, LINE_SECTION, LINE_KEY } LineKind;

typedef struct {
    LineKind kind;
    char *text; /* its comment may hold bytes that are not UTF-8 */
    char ending[3];
    int number;      /* in the file; 0 for a line added since */
    char *origin;    /* the flag or pane that last set it; NULL if the file did */
    char *name;      /* of the section or key */
    char *value;     /* without quotes */
    int value_start; /* where the value lies in `text`, with any quotes */
    int value_end;
} Line;

/* A zeroed ScriptText is none. */
typedef struct {
    char *name;  /* as game.script gives it */
    char *label; /* for messages */
    char *path;  /* NULL if it is compiled in, or came with the design's text */
    char *text;  /* NULL if it could not be read */
} ScriptText;

void script_text_free(ScriptText *script);

/* A zeroed Document is an empty one. */
typedef struct {
    char *source;
    char *folder;   /* of its file; NULL if it has none */
    char *argument; /* that opens it from the command line; NULL if none does */
    ScriptText script;
    Encoding encoding;
    int edition; /* of play, if it comes from a recording or a round; otherwise 0 */
    Line *lines;
    int count;
    int capacity;
} Document;

Document document_copy(const Document *document);
void document_write(const Document *document, Buffer *bytes);
void document_free(Document *document);

/* A new string of valid UTF-8, with plain line ends and no blanks before them. */
char *document_plain_text(const Document *document);

/* A new string: the comment above the first section, up to its first empty line, as one line. */
char *document_opening_comment(const Document *document);

/* These give the index of a line, or -1. Names match in any letter case. */
int document_section(const Document *document, const char *name);
int document_key(const Document *document, int section_line, const char *key);

/* The index of the next section's line, or the number of lines. Start from -1 for the first. */
int document_next_section(const Document *document, int line);

/*
 * For loops: these move `*line` on, or return false. The first starts from -1, and visits the
 * sections whose names have the prefix. The second starts from what document_section gives.
 */
bool document_each_section(const Document *document, const char *prefix, int *line);
bool document_each_key(const Document *document, int *line);

/* NULL if the key is not there. */
const char *document_value(const Document *document, const char *section, const char *key);

/* Line -1 stands for the whole file. */
Place document_place(const Document *document, int line);

/* The key's place, or failing that its section's. */
Place document_key_place(const Document *document, int section_line, const char *key);

/* Adds an empty section before line `before`, and returns its line. */
int document_add_section(Document *document, int before, const char *name, const char *origin);

/* Where something that follows the section's last key goes. */
int document_section_end(const Document *document, int section_line);

/* Returns false for a value that no quoting can hold. */
bool document_set(Document *document, int section_line, const char *key, const char *value,
                  const char *origin);

void document_remove_line(Document *document, int line);

/* Removes the heading and the keys. Comment lines stay. */
void document_remove_section(Document *document, int section_line);

/* ini_value.c: where a value ends on an INI line, and its comment begins. */
typedef struct {
    char *text; /* without quotes; the caller frees it */
    int length; /* as written, up to any comment */
} IniValue;

/* Reads the value that starts at `text`. Outside quotes, ";" and "#" start a comment. */
IniValue ini_scan_value(const char *text);

/* Whether `text` is blank up to its end or a comment. */
bool ini_only_comment_follows(const char *text);

#endif
