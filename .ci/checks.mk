# Read after the project's Makefile, whose flags and lists it borrows.
flags = $(DEFS) $(AM_CPPFLAGS) $(AM_CFLAGS)

# About 200 functions have more paths than the analyzer can follow, and each takes all the steps
# that it is allowed: 225,000 by default, with which this alone would take most of ten minutes. With
# fewer steps, but every function also taken by itself, it reaches as many branches in half the time.
# `ANALYZER_STEPS=225000 .ci/run tidy` follows the most paths.
ANALYZER_STEPS ?= 50000
analyzer = -Xclang -analyzer-inlining-mode=all -Xclang -analyzer-config \
	-Xclang max-nodes=$(ANALYZER_STEPS)

# One target a file, so -j shares the work. Huge pages speed up the analyzer.
tidy: $(addsuffix .tidy,$(shell find $(srcdir)/src $(srcdir)/tests -name '*.c'))

%.tidy:
	@log=$$(GLIBC_TUNABLES=glibc.malloc.hugetlb=1 clang-tidy --quiet $* -- $(flags) $(analyzer) 2>&1) || \
	  { echo "$$log"; exit 1; }

# ThreadSanitizer gets only the folders that the tests of the threads are linked with.
threaded_folders = base canvas curve design engine lab modes ramp script
threaded_sources = $(filter $(addsuffix /%.c,$(threaded_folders:%=src/%)),$(library_files)) \
	generated/script_sources.c generated/shipped.c generated/world.c \
	tests/support/fixtures.c tests/support/main.c tests/unit/lab.c

ci/threads/%.o: %.c
	@mkdir -p $(@D)
	clang $(flags) -gline-tables-only -fsanitize=thread -c $< -o $@

ci/threads/lab: $(threaded_sources:%.c=ci/threads/%.o)
	clang -fsanitize=thread $^ $(LIBRARY_LIBS) $(TESTING_LIBS) $(LIBS) -o $@

# Its memory map does not fit the wider address randomisation of recent kernels.
threads: ci/threads/lab
	export srcdir=$(srcdir); if setarch -R true 2>/dev/null; then setarch -R $<; else $<; fi
