# Short commands in front of CMake. Each first installs the Debian packages that it lacks, unless
# INSTALL_PACKAGES=no. `cmake -S . -B build && cmake --build build` needs only a C compiler.
#
#   make                 build build/ninefold and the libraries
#   make run             and solve a puzzle
#   make check           the quick loop: a native build with assertions, and its tests
#   make test            every check and test; or one of the STAGES below
#   make test-windows    run the Windows build under Wine
#   make conformance     check the large lists in DATA
#   make bench           time everything; see docs/performance.md for LISTS and BENCH
#   make web             serve the web page
#   make format          format the sources
#   make clean
#
# build/ holds the release, which has no assertions. Each test build has them, in a folder of its
# own below build/.

DATA ?= ../shared
PUZZLE ?= 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
STAGES = test-native test-sanitizers test-threads test-arm test-mingw test-install \
         test-python test-web test-compatibility lint

COMMA = ,
MAKEFLAGS += --no-print-directory
.NOTPARALLEL:
.PHONY: all run check test test-windows checked conformance bench web format clean $(STAGES)

# $(call build,FOLDER,CMAKE OPTIONS[,TARGETS])
build = cmake -S . -B $(1) --log-level=WARNING --no-warn-unused-cli $(2) && \
        cmake --build $(1) --parallel $(JOBS) $(if $(3),--target $(3))
STRICT = -DNINEFOLD_WERROR=ON -DCMAKE_RULE_MESSAGES=OFF
RELEASE = -DNINEFOLD_ASSERTIONS=OFF
CHECKED = $(STRICT) -DNINEFOLD_TESTS=ON -DNINEFOLD_ASSERTIONS=ON
ARM = --toolchain tests/arm/aarch64.cmake -DNINEFOLD_OPTIONAL_LIBRARIES=OFF
WINDOWS = --toolchain tests/windows/mingw.cmake -DNINEFOLD_OPTIONAL_LIBRARIES=OFF
CTEST = ctest --parallel $(JOBS) --output-on-failure --no-tests=error --test-dir

# Clang builds these, so both compilers' warnings are heard. Its runtime cannot cope with the
# widest address randomisation, and a processor without AVX-512 runs that kernel through SIMDe.
SANITIZED = $(CHECKED) -DCMAKE_C_COMPILER=clang -DCMAKE_C_FLAGS_RELEASE=-O1
FIXED_ADDRESSES = $(shell setarch -R true 2>/dev/null && echo setarch -R)
EMULATE_AVX512 ?= $(shell grep -qs avx512vl /proc/cpuinfo && echo OFF || echo ON)

all:
	@tools/install-packages.sh build
	@$(call build,build,$(RELEASE))

run: all
	build/ninefold solve $(PUZZLE)

check: test-native

test:
	@tools/install-packages.sh build test arm mingw python web browser abi lint
	@$(MAKE) $(STAGES)
	@echo "All checks and tests passed."

checked:
	@tools/install-packages.sh build test
	@$(call build,build/checked,$(CHECKED))

test-native: checked
	$(CTEST) build/checked

test-sanitizers:
	@tools/install-packages.sh build test
	@$(call build,build/asan,$(SANITIZED) -DNINEFOLD_SANITIZE=address$(COMMA)undefined \
	        -DNINEFOLD_EMULATE_AVX512=$(EMULATE_AVX512))
	$(FIXED_ADDRESSES) $(CTEST) build/asan

test-threads:
	@tools/install-packages.sh build test
	@$(call build,build/tsan,$(SANITIZED) -DNINEFOLD_SANITIZE=thread,threaded_tests)
	$(FIXED_ADDRESSES) $(CTEST) build/tsan --label-regex threads

test-arm: checked
	@tools/install-packages.sh arm
	@$(call build,build/arm,$(ARM) $(CHECKED),ninefold_cli test_base_decoding test_vectors)
	tests/arm/test.sh build/checked/ninefold build/arm

test-mingw:
	@tools/install-packages.sh build mingw
	@$(call build,build/windows,$(WINDOWS) $(RELEASE) $(STRICT))
	tests/windows/linkage.sh build/windows

test-windows: checked test-mingw
	@tools/install-packages.sh wine
	@$(call build,build/wine,$(WINDOWS) $(CHECKED),ninefold_cli portable_tests)
	tests/windows/test.sh build/checked/ninefold build/wine build/windows

test-install: all
	@tools/install-packages.sh test
	tests/install/test.sh build

test-python:
	@tools/install-packages.sh build python
	bindings/python/test.sh

test-web: node_modules
	@tools/install-packages.sh browser
	npm run check

test-compatibility: node_modules
	@tools/install-packages.sh build python web abi
	tests/compatibility/test.sh

lint: checked
	@tools/install-packages.sh lint python mingw web
	JOBS=$(JOBS) tools/lint.sh

conformance:
	@tools/install-packages.sh build test
	@$(call build,build/checked,$(CHECKED) -DNINEFOLD_DATA=$(abspath $(DATA)))
	@cmake --build build/checked --target conformance

bench:
	@tools/install-packages.sh build test
	@$(call build,build,$(RELEASE),ninefold_cli ninefold_bench)
	build/ninefold_bench -p 'command, 1 thread=build/ninefold solve -j1' \
	    -p 'command, 2 threads=build/ninefold solve -j2' \
	    -p 'qqwing=qqwing --solve --count-solutions --one-line' $(BENCH) $(LISTS)

web: node_modules
	npm run web

node_modules: package-lock.json
	@tools/install-packages.sh web
	npm ci --no-audit --no-fund
	@touch $@

format: node_modules
	tools/lint.sh --fix
	npm run format

clean:
	rm -rf build build-python
