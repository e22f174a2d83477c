# Read before the project's Makefile, through MAKEFILES.
src/%.o: CFLAGS += -Wconversion -Werror
