#include "base/embedded.h"

#include "base/file.h"

const char *embedded_text(const ShippedFile *files, const char *name)
{
    while (files->path && strcmp(path_name(files->path), name) != 0)
        files++;
    return (const char *)files->text;
}
