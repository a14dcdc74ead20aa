#!/bin/sh
# Seeds each target and fuzzes it: run.sh BUILD-FOLDER SECONDS [TARGET]...
# Corpora, logs and any inputs that fail are left in BUILD-FOLDER/corpus.
set -eu

root=$(cd "$(dirname "$0")/../.." && pwd)
build=$1
seconds=$2
shift 2
[ $# -gt 0 ] || set -- pattern workspace csv pins answer lesson journal
program=$build/retrolife

mkdir -p "$build/corpus"
cd "$build/corpus"
mkdir -p pattern workspace csv pins answer lesson journal
cp "$root/tests/fixtures/version-1.rlw" workspace
cp "$root/tests/fixtures/version-1.journal" journal
cp "$root"/data/lessons/*.txt lesson
"$program" generate --count 3 --size 3 --train -o csv/2020.csv
"$program" generate --count 3 --size 3 --edges dead | tr , ';' >csv/2014.csv
"$program" export workspace/version-1.rlw -o pins/saved.pins
"$program" step csv/2020.csv --id 0 --delta 0 -o pattern/torus.rle
"$program" step workspace/version-1.rlw --edges plane --delta 4 -o pattern/plane.rle
"$program" step pattern/plane.rle --delta 0 -o pattern/plane.cells
printf '#Life 1.05\n#R 23/3\n#P -1 2\n.*\n**\n' >pattern/1.05
printf '#Life 1.06\n0 -1\n1 0\n' >pattern/1.06
echo 'o!' | "$program" export - --edges open -o question.cnf
picosat question.cnf >answer/picosat || [ $? -eq 10 ]

for target; do
    FUZZ_TARGET=$target "$build/tests/fuzz/fuzz" -max_total_time="$seconds" -timeout=10 \
        -artifact_prefix="$target-" "$target" 2>"$target.log" || {
        tail -n 40 "$target.log"
        exit 1
    }
    echo "$target: $(tail -n 1 "$target.log")"
done
