# Read before the tarball's Makefile, through MAKEFILES.
objects_in = $(foreach folder,$1,src/$(folder)/%.o)

# What guides the fuzzer goes only into the readers. In the games it would double the tests' time.
readers = base curve design recording scores host term
$(call objects_in,$(readers)): CFLAGS += -fsanitize=fuzzer-no-link

# Anywhere else, optimising takes longer than it saves.
$(call objects_in,$(readers) canvas engine lab modes profile ramp ui/core ui/keys): CFLAGS += -O1

# distcheck deletes its build, so what the later steps need is copied out.
check: $(KEPT)
$(KEPT): ramplab libramplab.a
	mkdir -p $@ && cp $^ $@
