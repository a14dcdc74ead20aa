#!/bin/sh
# Prints C source that holds text files as one string: embed.sh NAME FILE...
set -eu

printf '#include "io/built_in.h"\n\nconst char %s[] = {\n' "$1"
shift
od -An -v -tu1 "$@" | sed 's/[0-9][0-9]*/&,/g'
printf '0};\n'
