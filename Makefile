# `make` builds $(BUILD)/bin/chime, chime++, chime-cl and chime-link.
# docs/development.md has the other targets.

BUILD ?= build
PREFIX ?= /usr/local
DEB_FOLDER ?= $(BUILD)
VERSION = $(shell sed -n 's/.*define CHIME_VERSION "\(.*\)"/\1/p' src/target/predefined.h)

# Link-time optimisation is used where the compiler and its linker have it.
ifeq ($(origin CFLAGS),undefined)
LTO := $(shell echo 'int main(void){return 0;}' | $(CC) -flto=auto -xc - -o /dev/null 2>/dev/null && echo -flto=auto)
CFLAGS := -O2 -g $(LTO)
endif

BASE_FLAGS := -std=c11 -D_GNU_SOURCE -Isrc -Wall -Wextra -fno-strict-aliasing
LIBRARIES := -lm -pthread
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all
TEST_PACKAGES := g++ clang-19 llvm-19 llvm-19-tools lld-19 lldb-19 libclang-rt-19-dev python3 \
    gdb valgrind libc6-dbg cmake ninja-build meson ccache autoconf automake libtool mold \
    libc++-19-dev libc++abi-19-dev libunwind-19-dev qemu-user libstdc++-12-dev-arm64-cross \
    binutils-aarch64-linux-gnu clang-tools-19 wine wine64 mingw-w64-x86-64-dev \
    libfmt-dev nlohmann-json3-dev libgmock-dev libeigen3-dev librange-v3-dev libboost1.81-dev \
    lib32stdc++-12-dev libc6-dev-i386 distcc man-db dpkg-dev

BENCH_PACKAGES := g++ clang-19 python3 cmake ninja-build googletest libeigen3-dev nlohmann-json3-dev

ALL_C := $(sort $(shell find src -name '*.[ch]'))
SOURCES := $(filter %.c,$(ALL_C))
OBJECTS := $(SOURCES:src/%.c=$(BUILD)/obj/%.o)
HEADERS := $(patsubst include/%,$(BUILD)/lib/chime/include/%,$(wildcard include/*.h))

.PHONY: all example sanitize fuzz bootstrap test test-packages lint format bench install deb clean
.DELETE_ON_ERROR:

ALIASES := $(addprefix $(BUILD)/bin/,chime++ chime-cl chime-link)

all: $(BUILD)/bin/chime $(ALIASES) $(HEADERS)

# Linked under another name, so that a compile in progress never sees half a compiler.
$(BUILD)/bin/chime: $(OBJECTS)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@.new $(OBJECTS) $(LIBRARIES)
	@mv -f $@.new $@

$(ALIASES): | $(BUILD)/bin/chime
	ln -sf chime $@

$(BUILD)/obj/%.o: src/%.c
	@mkdir -p $(@D)
	$(CC) $(BASE_FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

$(BUILD)/lib/chime/include/%.h: include/%.h
	@mkdir -p $(@D)
	@cp $< $@

example: all
	$(BUILD)/bin/chime++ -std=c++17 examples/word_count.cpp -o $(BUILD)/word_count
	$(BUILD)/word_count < LICENSE

sanitize:
	$(MAKE) BUILD=$(BUILD)-sanitize CFLAGS='-O1 -g1 $(SANITIZERS)'

# libFuzzer on the front end, under the sanitizers. What it finds is left in $(BUILD)-fuzz.
FUZZ_SECONDS ?= 600
FUZZ_FLAGS ?= -O1
fuzz:
	$(MAKE) BUILD=$(BUILD)-fuzz CC=clang-19 $(BUILD)-fuzz/fuzzer \
	    CFLAGS='$(FUZZ_FLAGS) -g1 $(SANITIZERS) -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp'
	python3 tools/fuzz/seeds.py $(BUILD)-fuzz/corpus
	ulimit -s 524288 && cd $(BUILD)-fuzz && ./fuzzer corpus -max_len=4096 -timeout=60 -rss_limit_mb=4096 \
	    -close_fd_mask=3 -detect_leaks=0 -print_final_stats=1 -max_total_time=$(FUZZ_SECONDS)

$(BUILD)/fuzzer: $(wildcard tools/fuzz/*.c) $(filter-out %/driver/main.o,$(OBJECTS))
	$(CC) $(BASE_FLAGS) $(CFLAGS) -fsanitize=fuzzer $(LDFLAGS) -o $@ $^ $(LIBRARIES) \
	    -Wl,--wrap=open,--wrap=exit,--wrap=mmap,--wrap=munmap,--wrap=llvm_run

# chime builds itself, and that chime must build the same bytes.
bootstrap: all
	rm -rf $(BUILD)/stage2 $(BUILD)/stage3
	$(MAKE) BUILD=$(BUILD)/stage2 CC=$(BUILD)/bin/chime CFLAGS=-O0
	$(MAKE) BUILD=$(BUILD)/stage3 CC=$(BUILD)/stage2/bin/chime CFLAGS=-O0
	cmp $(BUILD)/stage2/bin/chime $(BUILD)/stage3/bin/chime

test: all $(filter test-packages,$(MAKECMDGOALS))
	BUILD=$(BUILD) tests/run tests

test-packages:
	tools/install-packages $(TEST_PACKAGES)

lint:
	clang-format-19 --dry-run --Werror $(ALL_C)
	python3 tools/check_floors.py
	ruff check .
	ruff format --check .
	mypy --strict tools
	printf '%s\n' $(SOURCES) | xargs -P $$(nproc) -I {} clang-tidy-19 --quiet {} -- $(BASE_FLAGS)

format:
	clang-format-19 -i $(ALL_C)
	ruff format .

bench: all
	tools/install-packages $(BENCH_PACKAGES)
	python3 tools/bench.py $(BUILD)/bin/chime++ bench/*.cpp --runs 3 --chart $(BUILD)/performance.svg
	python3 tools/bench_build.py $(BUILD)/bin/chime /usr/src/googletest gtest_build_samples=ON
	python3 tools/bench_growth.py $(BUILD)/bin/chime++
	python3 tools/bench_run.py $(BUILD)/bin/chime bench/run/* --level 0 --runs 3
	python3 tools/bench_run.py $(BUILD)/bin/chime bench/run/* --level 2

# The installed tree can be moved: chime finds its headers relative to itself.
install: ROOT = $(DESTDIR)$(PREFIX)
install: all
	install -D $(BUILD)/bin/chime "$(ROOT)/bin/chime"
	install -D -m 644 -t "$(ROOT)/lib/chime/include" $(HEADERS)
	install -D -m 644 -t "$(ROOT)/share/doc/chime/docs" docs/*.md
	install -m 644 README.md "$(ROOT)/share/doc/chime"
	install -m 644 LICENSE "$(ROOT)/share/doc/chime/copyright"
	install -D -m 644 -t "$(ROOT)/share/chime" packaging/windows.cmake
	install -D -m 644 packaging/completion.bash "$(ROOT)/share/bash-completion/completions/chime"
	$(BUILD)/bin/chime --help | awk -v version=$(VERSION) -f packaging/manual.awk - packaging/chime.1.in | \
	    install -D -m 644 /dev/stdin "$(ROOT)/share/man/man1/chime.1"
	for name in chime++ chime-cl chime-link; do \
	    ln -sf chime "$(ROOT)/bin/$$name" && ln -sf chime.1 "$(ROOT)/share/man/man1/$$name.1" || exit; \
	done
	ln -sf chime "$(ROOT)/share/bash-completion/completions/chime++"

deb: override PREFIX = /usr
deb: override DESTDIR = $(DEB_FOLDER)/deb-tree
deb: install
	packaging/build-deb "$(DESTDIR)" $(VERSION) "$(DEB_FOLDER)"

clean:
	rm -rf $(BUILD) $(BUILD)-sanitize $(BUILD)-fuzz

-include $(OBJECTS:.o=.d)
