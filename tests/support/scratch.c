#undef _XOPEN_SOURCE
#define _XOPEN_SOURCE 700 /* NOLINT: asks for nftw */
#include "support/scratch.h"

#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/must.h"

typedef struct Kept {
    struct Kept *next;
    char text[];
} Kept;

struct Scratch {
    char *folder;
    Kept *kept;
};

static char *keep(Scratch *scratch, size_t length)
{
    Kept *kept = calloc(1, sizeof *kept + length + 1);
    MUST(kept);
    kept->next = scratch->kept;
    scratch->kept = kept;
    return kept->text;
}

static char *join(Scratch *scratch, const char *folder, const char *name)
{
    size_t length = strlen(folder) + 1 + strlen(name);
    char *path = keep(scratch, length);
    snprintf(path, length + 1, "%s/%s", folder, name);
    return path;
}

Scratch *scratch_new(void)
{
    Scratch *scratch = calloc(1, sizeof *scratch);
    MUST(scratch);
    /* Not TMPDIR: a long path would be cut short on the screens that tests read. */
    scratch->folder = join(scratch, "/tmp", "rl-XXXXXX");
    MUST(mkdtemp(scratch->folder));
    return scratch;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

void scratch_free(Scratch *scratch)
{
    MUST(nftw(scratch->folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS) == 0);
    while (scratch->kept) {
        Kept *next = scratch->kept->next;
        free(scratch->kept);
        scratch->kept = next;
    }
    free(scratch);
}

const char *scratch_folder(const Scratch *scratch)
{
    return scratch->folder;
}

const char *scratch_path(Scratch *scratch, const char *name)
{
    return join(scratch, scratch->folder, name);
}

const char *scratch_write(Scratch *scratch, const char *name, const char *text)
{
    const char *path = scratch_path(scratch, name);
    FILE *file = fopen(path, "wb");
    MUST(file);
    MUST(fputs(text, file) >= 0);
    MUST(fclose(file) == 0);
    return path;
}

const char *scratch_read(Scratch *scratch, const char *name)
{
    FILE *file = fopen(scratch_path(scratch, name), "rb");
    if (!file)
        return "";
    struct stat status;
    MUST(fstat(fileno(file), &status) == 0);
    char *text = keep(scratch, (size_t)status.st_size);
    text[fread(text, 1, (size_t)status.st_size, file)] = '\0';
    fclose(file);
    return text;
}

const char *program_path(void)
{
    static char path[PATH_MAX];
    MUST(*path || realpath("ramplab", path));
    return path;
}
