"""From Kaggle's test.csv (2020) to a submission: python3 kaggle_submission.py test.csv submission.csv"""

import sys

import pandas as pd

import retrolife

test = pd.read_csv(sys.argv[1], index_col="id")
targets = test.filter(like="stop_").to_numpy().reshape(-1, 25, 25)

results = retrolife.solve_many(targets, test["delta"],
                               progress=lambda done, total: print(f"{done} of {total}", end="\r"))

starts = [result.chain[0].ravel() for result in results]
submission = pd.DataFrame(starts, index=test.index).add_prefix("start_")
submission.to_csv(sys.argv[2])
print(sum(result.outcome == "solved" for result in results), "of", len(results), "are exact")
