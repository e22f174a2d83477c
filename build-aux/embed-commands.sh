#!/bin/sh
# Prints the C list of the commands that are named. Each is NAME_command in src/cli/commands/NAME.c.
set -eu

echo '#include "cli/command.h"'
printf 'extern const Command %s_command;\n' "$@"
echo 'const Command *const commands[] = {'
printf '    &%s_command,\n' "$@"
echo '    NULL};'
