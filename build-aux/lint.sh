#!/bin/sh
# Format and lint checks, from the top of the tree: lint.sh CONFIGURED-BUILD-FOLDER JOBS
set -eu

build=$1
jobs=$2
flags="-std=c11 -D_GNU_SOURCE -I. -Isrc -I$build $(pkg-config --cflags ncursesw libpng libarchive)"
flags="$flags $(pkg-config --cflags pangocairo | sed 's/-I/-isystem /g')"
# The analyser follows at most so many steps in each function. Its default of 225,000 would make the
# lints the slowest stage of CI.
flags="$flags -Xclang -analyzer-config -Xclang max-nodes=75000"

build-aux/layers.sh
build-aux/registered.sh "$build"
find src solver library ui tests examples build-aux -name '*.[ch]' -exec clang-format --dry-run --Werror {} +

# Each of these uses one processor, so they run beside clang-tidy.
(
    shellcheck bootstrap .ci/run build-aux/embed.sh build-aux/layers.sh build-aux/lint.sh \
        build-aux/musl.sh build-aux/registered.sh data/slurm-array.sh \
        tests/fuzz/run.sh
    flake8 --max-line-length 110 tests build-aux python examples setup.py
    MYPYPATH=tests mypy --strict --ignore-missing-imports --cache-dir "$build/mypy" tests/bench build-aux
    mypy --strict --ignore-missing-imports --cache-dir "$build/mypy" python examples setup.py
    mandoc -Tlint -Wwarning man/retrolife.1 man/retrolife.3 man/retrolife.5
) &
scripts=$!

# shellcheck disable=SC2086 # one word for each flag
find src solver library ui tests build-aux -name '*.c' ! -name kernel_avx512.c -print0 |
    xargs -0 -P "$jobs" -I FILE clang-tidy --quiet FILE -- $flags -fno-caret-diagnostics
if [ "$(uname -m)" = x86_64 ]; then
    # shellcheck disable=SC2086
    clang-tidy --quiet solver/belief/kernel_update.c solver/belief/kernel_avx512.c -- $flags \
        -fno-caret-diagnostics -mavx512vl -mavx512bw
fi
wait "$scripts"
