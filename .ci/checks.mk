# Read after the project's Makefile, whose flags and lists it borrows.
flags = $(DEFS) $(AM_CPPFLAGS) $(AM_CFLAGS)

# One target a file, so -j shares the work. Huge pages speed up the analyzer.
tidy: $(addsuffix .tidy,$(shell find $(srcdir)/src $(srcdir)/tests -name '*.c'))

%.tidy:
	@log=$$(GLIBC_TUNABLES=glibc.malloc.hugetlb=1 clang-tidy --quiet $* -- $(flags) 2>&1) || \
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
