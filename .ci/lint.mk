# Read after the project's Makefile, whose flags it borrows. One target a file, so -j shares the work.
sources := $(shell find $(srcdir)/src -name '*.c')
test_sources := $(shell find $(srcdir)/tests -name '*.c')

flags = $(DEFS) $(AM_CPPFLAGS) $(AM_CFLAGS)
strict = -Wall -Wextra -Wconversion -Werror

tidy: $(sources:=.tidy) $(test_sources:=.tidy)
warnings: $(sources:=.gcc) $(sources:=.clang)

%.tidy:
	@log=$$(clang-tidy --quiet $* -- $(flags) 2>&1) || { echo "$$log"; exit 1; }

# Some of gcc's warnings come from its optimiser.
%.gcc:
	@gcc $(flags) $(strict) -O2 -S -o /dev/null $*

%.clang:
	@clang $(flags) $(strict) -fsyntax-only $*
