#!/bin/sh
# Fails if the tarball would lack a file that git tracks, or if make check would not run a file of
# tests. From the top of the tree: registered.sh CONFIGURED-BUILD-FOLDER
set -eu

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
make -s -C "$1" distdir distdir="$scratch/dist"
# shellcheck disable=SC2016 # make expands this
make -s -C "$1" --eval 'list-tests: ; @printf "%s\n" $(TESTS)' list-tests >"$scratch/tests"
git ls-files -- . ':!.ci' ':!.gitignore' >"$scratch/tracked"

status=0
while read -r file; do
    if [ ! -e "$scratch/dist/$file" ]; then
        echo "$file is not in the tarball; list it in Makefile.am or a local.mk" >&2
        status=1
    fi
done <"$scratch/tracked"
for file in tests/test_*.py tests/unit/test_*.c; do
    if ! grep -qxF "$file" "$scratch/tests"; then
        echo "$file is never run; list it in its folder's local.mk" >&2
        status=1
    fi
done
exit "$status"
