"""The worksheet command: pages for a class."""

import re
import xml.etree.ElementTree

from support import FIXTURES, SAMPLE, Case, step

SVG = "{http://www.w3.org/2000/svg}"
EXAMPLE_GRIDS = 4


class Printing(Case):
    def grids(self, name, side):
        """The boards of an SVG sheet: a square of the grid's colour, and then its cells."""
        fills = [rect.get("fill")
                 for rect in xml.etree.ElementTree.parse(self.folder / name).iter(SVG + "rect")]
        return [{divmod(i, side) for i, fill in enumerate(fills[at + 1:][:side * side]) if fill == "#1f2430"}
                for at, fill in enumerate(fills) if fill == "#d9dce3"]

    def test_the_key_solves_the_worksheet_whose_grids_are_blank(self):
        self.run_program("worksheet", "--count", 7, "--size", 7, "--delta", 2, "--seed", 5, "-o", "w.svg")
        tasks, key = self.grids("w.svg", 7)[EXAMPLE_GRIDS:], self.grids("w-key.svg", 7)
        self.assertEqual((len(tasks), tasks[0::3], tasks[1::3]), (21, [set()] * 7, [set()] * 7))
        self.assertEqual([step(start, 2, (7, 7)) for start in key[0::3]], tasks[2::3])
        self.assertEqual(len({frozenset(target) for target in tasks[2::3] if target}), 7)

    def test_the_example_is_worked_correctly_and_no_puzzle_is_its_own_answer(self):
        for delta in 1, 2:
            self.run_program("worksheet", "--count", 8, "--size", 4, "--delta", delta, "-o", "w.svg")
            targets = self.grids("w.svg", 4)[EXAMPLE_GRIDS + delta::delta + 1]
            self.assertEqual([step(target, delta, (4, 4)) == target for target in targets], [False] * 8)
        tries = self.grids("w.svg", 5)[:EXAMPLE_GRIDS]
        self.assertEqual([step(start) for start in tries[0::2]], tries[1::2])
        self.assertEqual(tries[3], {(2, 1), (2, 2), (2, 3)})
        self.assert_refused(["worksheet", 3, "-o", "block.svg"], "its own answer", status=2)

    def test_from_a_lesson_it_tells_a_proof_from_an_answer(self):
        self.run_program("worksheet", 8, "--title", "<Klasse 7ü>", "-o", "w.svg")
        self.assertRegex(self.read("w-key.svg"),
                         r"(?s)&#60;Klasse 7&#252;.*the only answer.*proved: there is none")
        self.assertNotIn("proved", self.read("w.svg"))

    def test_pages_to_print(self):
        self.needs("pdf")
        self.run_program("handout", "1-8", "-o", "all.pdf")
        text = self.tool("pdftotext", "all.pdf", "-").decode()
        self.assertRegex(text, r"(?s)1\. The rule.*eight neighbours.*Task: Press \[p\].*Cross: wrong.*"
                               r"Red: to blame.*learned clause 1 forbids.*\fAnswers.*flips")
        self.assertNotIn("flips", text.partition("\fAnswers")[0])
        self.assertIn("(A4)", self.tool("pdfinfo", "all.pdf").decode())
        page = self.tool("pdftotext", "-bbox", "all.pdf", "-").decode()
        self.assertLess(max(map(float, re.findall(r'xMax="(.*?)"', page))), 570)
        self.assertLess(max(map(float, re.findall(r'yMax="(.*?)"', page))), 825)

    def test_a_handout_draws_each_step_and_holds_a_challenges_answer_back(self):
        self.run_program("handout", 16, "-o", "h.svg")
        blank, target, start, _ = self.grids("h.svg", 6)
        self.assertEqual((blank, step(start)), (set(), target))
        self.assertRegex(self.read("h.svg"), r"(?s)16\.1.*Answers.*16\.2")

    def test_a_handout_of_stored_lessons_and_of_one_whose_answer_goes_astray(self):
        for name in "1", "2", "2-watching", "3":
            lesson = (FIXTURES / f"version-{name}.lesson").read_text()
            self.run_program("handout", FIXTURES / f"version-{name}.lesson", "-o", "h.svg")
            self.assertIn(f">1.{lesson.count('text:')} ", self.read("h.svg"))
        for keys in "q", "t":
            self.write("mine.txt", lesson.replace("answer: K", f"answer: {keys}"))
            self.assert_refused("handout mine.txt -o mine.svg".split(), "step 2 of lesson 1 leaves")

    def test_refusals(self):
        for words, message in [("worksheet", "give -o OUT"), ("handout -o a.rle", ".pdf, .svg"),
                               ("worksheet 3 --count 2 -o a.svg", "has its own boards"),
                               ("worksheet --size 3 --count 99 -o a.svg", "try a larger --size"),
                               ("handout 3-99 -o a.svg", "from 1 to 20")]:
            self.assert_refused(words.split(), message, status=2)
        self.assert_refused(["handout", SAMPLE, "-o", "a.svg"], "the first line should read")
        self.assertEqual(list(self.folder.iterdir()), [])
