# Without contraction gcc and clang give the same results. The next two flags change no result,
# and let the compiler use vector instructions in the dodger's bot.
AM_CFLAGS = -std=c11 -pthread -Wall -Wextra -ffp-contract=off -fno-math-errno -fno-trapping-math
AM_CPPFLAGS = -I$(srcdir)/src -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE \
	$(LIBRARY_CFLAGS) $(SERVER_CFLAGS) $(test_cppflags)
ramplab_LDADD = libramplab.a $(LIBRARY_LIBS)
AR_FLAGS = cr
ARFLAGS = cr

bin_PROGRAMS = ramplab
noinst_LIBRARIES = libramplab.a
ramplab_SOURCES = src/cli/main.c
libramplab_a_SOURCES = $(library_files)
nodist_libramplab_a_SOURCES = generated/commands.c generated/shipped.c generated/world.c

include build-aux/sources.am

nobase_dist_pkgdata_DATA = $(shipped) $(keymaps) conf/world/CREDITS
world = conf/world/cities.tsv conf/world/coast.txt
EXTRA_DIST = LICENSE run $(world) conf/world/names.tsv build-aux/cut-world-data.py build-aux/embed-commands.sh \
	build-aux/embed-files.sh build-aux/embed-world.awk build-aux/list-sources.sh \
	build-aux/run-tests.sh
CLEANFILES = $(nodist_libramplab_a_SOURCES)

include src/export/export.am
include src/script/script.am
include src/host/host.am

generated/commands.c: build-aux/embed-commands.sh Makefile
	$(AM_V_GEN)$(MKDIR_P) generated && \
	$(SHELL) $(srcdir)/build-aux/embed-commands.sh $(command_names) >$@.new && mv $@.new $@

generated/shipped.c: $(shipped) build-aux/embed-files.sh Makefile
	$(AM_V_GEN)$(MKDIR_P) generated && \
	(cd $(srcdir) && $(SHELL) build-aux/embed-files.sh $(shipped)) >$@.new && mv $@.new $@

generated/world.c: $(world) build-aux/embed-world.awk
	$(AM_V_GEN)$(MKDIR_P) generated && \
	(cd $(srcdir) && LC_ALL=C $(AWK) -f build-aux/embed-world.awk $(world)) >$@.new && mv $@.new $@

check_PROGRAMS =
.PHONY: bench update-demo update-docs

include doc/doc.am
include tests/tests.am
