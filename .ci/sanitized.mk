# Read before the tarball's Makefile, through MAKEFILES.
objects_in = $(foreach folder,$1,src/$(folder)/%.o)

# The fuzzer needs to see which branches are taken, and what a reader compares its input with.
# Watching the comparisons of a game as well would make the tests more than twice as slow.
readers = base curve design recording scores
games = engine modes ramp
$(call objects_in,$(readers)): CFLAGS += -fsanitize=fuzzer-no-link
$(call objects_in,$(games)): CFLAGS += -fsanitize-coverage=inline-8bit-counters,pc-table

# Anywhere else, optimising takes longer than it saves.
$(call objects_in,$(readers) $(games) canvas lab profile ui/core ui/keys): CFLAGS += -O1

# distcheck deletes its build, so what the later steps need is copied out.
check: $(KEPT)
$(KEPT): ramplab libramplab.a
	mkdir -p $@ && cp $^ $@
