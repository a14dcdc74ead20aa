"""What --json prints."""

import json

from support import GLIDER, Case, rle_cells, step


class Json(Case):
    def answer(self, *arguments, **options):
        return json.loads(self.output(*arguments, "--json", **options))

    def test_solve(self):
        answer = self.answer("solve", self.write("a.rle", GLIDER), "--delta", 2, "-o", "s.rle")
        start = rle_cells(answer["start"])
        self.assertEqual((answer["outcome"], answer["delta"], answer["wrong"], answer["population"]),
                         ("solved", 2, 0, len(start)))
        self.assertEqual((step(start, 2), rle_cells(self.read("s.rle"))), (rle_cells(GLIDER), start))
        answer = self.answer("solve", "a.rle", "--pins", self.write("a.pins", "\ndead 1 all all"), status=3)
        self.assertEqual((answer["outcome"], answer["blamed"][0]["line"]), ("impossible under pins", 2))
        self.assertNotIn("start", answer)
        self.generate("p.csv", "--count", 3, "--size", 6, "--delta", 1)
        self.assertEqual(self.answer("solve", "p.csv", "-o", "s.csv")["exact"], 3)
        self.assert_refused(["solve", "p.csv", "--json"], "need -o OUT", status=2)

    def test_count_and_orphan(self):
        answer = self.answer("count", "-", "--edges", "open", input="o!")
        self.assertEqual((answer["outcome"], answer["delta"], answer["count"]), ("exact", 1, 140))
        self.assertEqual(self.answer("count", "-", "--edges", "open", input="?" * 24)["count"], str(2 ** 78))
        answer = self.answer("orphan", "-", input=GLIDER)
        self.assertEqual((answer["outcome"], answer["orphans"]), ("has a parent", []))
