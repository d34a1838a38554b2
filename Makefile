# `make` builds $(BUILD)/bin/chime and chime++. docs/development.md describes the other targets.

BUILD ?= build
PREFIX ?= /usr/local

# Link-time optimisation is used where the compiler and its linker have it.
ifeq ($(origin CFLAGS),undefined)
LTO := $(shell echo 'int main(void){return 0;}' | $(CC) -flto=auto -xc - -o /dev/null 2>/dev/null && echo -flto=auto)
CFLAGS := -O2 -g $(LTO)
endif

BASE_FLAGS := -std=c11 -D_GNU_SOURCE -Isrc -Wall -Wextra -fno-strict-aliasing
LIBRARIES := -lm -pthread
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all

SOURCES := $(sort $(shell find src -name '*.c'))
OBJECTS := $(SOURCES:src/%.c=$(BUILD)/obj/%.o)
HEADERS := $(patsubst include/%,$(BUILD)/lib/chime/include/%,$(wildcard include/*.h))

.PHONY: all sanitize clean
.DELETE_ON_ERROR:

all: $(BUILD)/bin/chime $(BUILD)/bin/chime++ $(HEADERS)

# Linked under another name, so that a compile in progress never sees half a compiler.
$(BUILD)/bin/chime: $(OBJECTS)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@.new $(OBJECTS) $(LIBRARIES)
	@mv -f $@.new $@

$(BUILD)/bin/chime++: | $(BUILD)/bin/chime
	ln -sf chime $@

$(BUILD)/obj/%.o: src/%.c
	@mkdir -p $(@D)
	$(CC) $(BASE_FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

$(BUILD)/lib/chime/include/%.h: include/%.h
	@mkdir -p $(@D)
	@cp $< $@

sanitize:
	$(MAKE) BUILD=$(BUILD)-sanitize CFLAGS='-O1 -g $(SANITIZERS)'

clean:
	rm -rf $(BUILD) $(BUILD)-sanitize

-include $(OBJECTS:.o=.d)
