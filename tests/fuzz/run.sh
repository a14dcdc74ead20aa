#!/bin/sh
# Seeds each target and fuzzes it: run.sh BUILD-FOLDER SECONDS [TARGET]...
# Corpora, logs and any inputs that fail are left in BUILD-FOLDER/corpus.
set -eu

root=$(cd "$(dirname "$0")/../.." && pwd)
build=$1
seconds=$2
shift 2
[ $# -gt 0 ] || set -- pattern grid macrocell apgcode picture workspace csv pins answer lesson journal
program=$build/retrolife

mkdir -p "$build/corpus"
cd "$build/corpus"
mkdir -p pattern grid macrocell apgcode picture workspace csv pins answer lesson journal
cp "$root"/tests/fixtures/*.rlw workspace
cp "$root/tests/fixtures/version-1.journal" journal
cp "$root"/data/lessons/*.txt lesson
"$program" generate --count 3 --size 3 --train -o csv/2020.csv
"$program" generate --count 3 --size 3 --edges dead | tr , ';' >csv/2014.csv
"$program" export workspace/version-1.rlw -o pins/saved.pins
"$program" export workspace/version-2-pins.rlw -o pins/drawn.pins
"$program" step csv/2020.csv --id 0 --delta 0 -o pattern/torus.rle
"$program" step workspace/version-1.rlw --edges plane --delta 4 -o pattern/plane.rle
"$program" step pattern/plane.rle --delta 0 -o pattern/plane.cells
printf '#Life 1.05\n#R 23/3\n#P -1 2\n.*\n**\n' >pattern/1.05
printf '#Life 1.06\n0 -1\n1 0\n' >pattern/1.06
printf 'See:\n[code]x = 3, y = 1, rule = B3/S23 3o![/code]\n' >pattern/forum
printf '3 2\n0 1 ?\n1,1,0\n' >grid/sized
printf '[[0, 1.0e+00],\n [True, 0]]\n' >grid/nested
printf ' # \nX*O\n' >grid/drawn
# shellcheck disable=SC2016 # a dollar sign ends a row
printf '[M2]\n#R B3/S23\n.*$..*$***$\n4 1 0 0 1\n5 0 2 2 0\n' >macrocell/gliders
echo xq4_153 >apgcode/glider
echo xp15_4r4z4r4y1w3 >apgcode/gaps
printf 'P1 4 4 1100 1100 0011 0011\n' >picture/blocks.pbm
"$program" export pattern/plane.rle --style plain --cell 2 -o picture/plain.png
"$program" export pattern/plane.rle --style plain --cell 1 -o picture/plain.gif
echo 'o!' | "$program" export - --edges open -o question.cnf
picosat question.cnf >answer/picosat || [ $? -eq 10 ]

export LSAN_OPTIONS="suppressions='$root/tests/leaks.supp':print_suppressions=0"
for target; do
    FUZZ_TARGET=$target "$build/tests/fuzz/fuzz" -max_total_time="$seconds" -timeout=10 \
        -artifact_prefix="$target-" "$target" 2>"$target.log" || {
        tail -n 40 "$target.log"
        exit 1
    }
    echo "$target: $(tail -n 1 "$target.log")"
done
