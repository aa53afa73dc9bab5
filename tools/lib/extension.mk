# Builds $(OUT)/xprof.so for tools/lib/build.sh, in a fraction of the time that phpize's Makefile takes: there is no
# libtool, and PHP's headers are parsed once. $(OUT)/php-headers.h includes them, and changes when $(FLAGS) do.

objects := $(patsubst %.c,$(OUT)/%.o,xprof.c $(wildcard src/*/*.c src/*/*/*.c))
headers := $(OUT)/php-headers.h
# The flags that config.m4 adds where the compiler takes them.
optional := $(shell sed -n 's/.*AX_CHECK_COMPILE_FLAG.\[\([^]]*\)\].*/\1/p' config.m4)
accepted = $(shell $(CC) -Werror $(1) -x c -c -o $(OUT)/probe.o /dev/null 2>/dev/null && echo $(1))
flags := -fPIC -fvisibility=hidden -pthread $(foreach flag,$(optional),$(call accepted,$(flag))) $(FLAGS)
ifeq ($(shell uname),Darwin)
libraries := -lz -undefined dynamic_lookup
else
libraries := -lz -lrt
endif

# A folder is newer when a source has left it.
$(OUT)/xprof.so: $(objects) $(wildcard src/*/ src/*/*/)
	$(CC) $(flags) $(LDFLAGS) -shared -o $@ $(objects) $(libraries)

# The same objects, told of another PHP than the one that runs them.
$(OUT)/pretending.so: $(OUT)/xprof.so tests/build/pretend.c
	$(CC) $(flags) $(LDFLAGS) -shared -o $@ $(objects) tests/build/pretend.c $(libraries)

objects: $(objects)

$(OUT)/%.o: %.c $(headers).gch
	mkdir -p $(@D) && $(CC) $(flags) -pipe -include $(headers) -MMD -MP -c -o $@ $<

$(headers).gch: $(headers) config.m4
	$(CC) $(flags) -x c-header -o $@ $<

.PHONY: objects
.DELETE_ON_ERROR:
-include $(objects:.o=.d)
