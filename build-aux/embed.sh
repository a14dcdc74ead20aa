#!/bin/sh
# Prints C source that holds a text file as a string: embed.sh NAME FILE
set -eu

printf '#include "io/built_in.h"\n\nconst char %s[] = {\n' "$1"
od -An -v -tu1 "$2" | sed 's/[0-9][0-9]*/&,/g'
printf '0};\n'
