#!/bin/sh
# Solves one shard of a puzzle file as a task of a Slurm job array:
#
#   sbatch --array=0-15 slurm-array.sh PUZZLES FOLDER [SOLVE OPTION]...
#   retrolife merge PUZZLES FOLDER/shard-*.csv -o submission.csv
#
# Tasks that are cut short carry on when they are submitted again. To submit only some, give the
# number of shards as well: SHARDS=16 sbatch --array=3,9 ...
#SBATCH --job-name=retrolife
#SBATCH --cpus-per-task=1
#SBATCH --requeue
set -eu

puzzles=${1:?give the puzzle file}
folder=${2:?give a folder for the shards}
shift 2
task=${SLURM_ARRAY_TASK_ID:?submit this with sbatch --array}
shards=${SHARDS:-$SLURM_ARRAY_TASK_COUNT}
first=${SLURM_ARRAY_TASK_MIN:-0}
step=${SLURM_ARRAY_TASK_STEP:-1}
last=${SLURM_ARRAY_TASK_MAX:-$((first + (shards - 1) * step))}

# Without SHARDS, the tasks must cover every shard once.
if [ -z "${SHARDS:-}" ] && [ $((last - first + 1)) -ne "$shards" ]; then
    if [ $((last - first)) -ne $(((shards - 1) * step)) ]; then
        echo "slurm-array.sh: the array has gaps; set SHARDS to the number of shards" >&2
        exit 2
    fi
    task=$(((task - first) / step))
fi

mkdir -p "$folder"
# With shards counted from 0, an array from 1 to N covers them as well as one from 0 to N-1.
shard=$((task % shards))
exec "${RETROLIFE:-retrolife}" solve "$puzzles" --shard "$shard/$shards" \
    --jobs "${SLURM_CPUS_PER_TASK:-1}" -o "$folder/shard-$shard.csv" "$@"
