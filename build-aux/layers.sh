#!/bin/sh
# Holds includes, printing and exiting to the order in docs/architecture.md. Run from the top.
set -eu

status=0

# forbid PATTERN WHY PATH...
forbid() {
    pattern=$1
    why=$2
    shift 2
    if grep -rnE --include='*.[ch]' "$pattern" "$@"; then
        echo "layers: $why" >&2
        status=1
    fi
}

# only_in HEADER FILE-PATTERN
only_in() {
    if grep -rlE "^# *include [<\"]([a-z]+/)?$1" src solver library ui | grep -vE "$2"; then
        echo "layers: $1 belongs in $2" >&2
        status=1
    fi
}

python3 -B build-aux/includes.py || status=1
forbid '\b(printf|puts|putchar|perror|exit)\(|\bstderr\b' "only ui prints or exits" src solver library
forbid '\(State \*\)' "only ui/model/transition.c changes the state" --exclude=transition.c ui
forbid '\b(strn?casecmp|toupper|tolower)\(' "letter case follows the locale; use life/ascii.h" src solver library ui
if grep -rnE --include='*.c' '\bOUTCOME_SOLVED\b' src solver library ui | grep -v '^solver/verdict\.c:' |
    sed -E 's/(==|!=|<<|case) OUTCOME_SOLVED//g' | grep OUTCOME_SOLVED; then
    echo "layers: only solver/verdict.c grants OUTCOME_SOLVED" >&2
    status=1
fi
only_in 'output\.h' '^(src/io/output|src/files/destination|ui/jobs/(crash_copies|edit_files|edit_store|last_puzzle))\.c$'
only_in 'picosat\.h' '^solver/sat/sat_picosat\.c$'
only_in 'ccadical\.h' '^solver/sat/sat_cadical\.c$'
only_in 'csv\.h' '^src/io/table\.c$'
only_in 'archive\.h' '^src/io/compression\.c$'
only_in 'zlib\.h' '^src/io/compression\.c$'
only_in 'png\.h' '^src/pictures/png_file\.c$'
only_in 'gif_lib\.h' '^src/pictures/gif\.c$'
only_in 'turbojpeg\.h' '^src/pictures/jpeg\.c$'
only_in 'pam\.h' '^src/pictures/netpbm\.c$'
only_in '(pango)?cairo\.h' '^src/pictures/(cairo_painter|system_font)\.c$'
only_in 'jansson\.h' '^ui/(jobs/json_values\.h|cli/score\.c)$'
only_in 'n?curses\.h' '^ui/terminal/'
exit "$status"
