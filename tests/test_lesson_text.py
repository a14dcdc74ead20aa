"""What the lessons say: words are explained before they are used, and every number is true."""

import itertools
import math
import re
import xml.etree.ElementTree

from support import ROOT, Case, drawn, step

SOURCES = ["", *(lesson for path in sorted((ROOT / "data" / "lessons").iterdir())
                 for lesson in path.read_text().split("retrolife lesson 3")[1:])]
WORDS = [" ".join(" ".join(re.findall(r"(?m)^(?:text:|task:|hint:|diagram:| ) (.*)", source)).split())
         for source in SOURCES]
WINDOW = list(itertools.product((-1, 0, 1), repeat=2))


def boards(lesson, name="target"):
    return [rows.split() for rows in re.findall(rf"(?m)^{name}\n([O.\n]+)", SOURCES[lesson])]


def subsets(cells):
    return [set(some) for size in range(len(cells) + 1) for some in itertools.combinations(cells, size)]


def area(rows):
    return len(rows) * len(rows[0])


def count_parents(rows):
    """With dead edges, a row at a time."""
    width = len(rows[0])

    def child(above, row, below):
        sums = [sum((line << 1 >> c & 7).bit_count() for line in (above, row, below)) for c in range(width)]
        return "".join(".O"[n == 3 or (n == 4 and row >> c & 1)] for c, n in enumerate(sums))

    ways = {(0, row): 1 for row in range(1 << width)}
    for number, wanted in enumerate(rows, 1):
        before, ways = ways, {}
        for (above, row), count in before.items():
            for below in range(1 << width if number < len(rows) else 1):
                if child(above, row, below) == wanted:
                    ways[row, below] = ways.get((row, below), 0) + count
    return sum(ways.values())


def year_of(name):
    return re.search(rf" {name}\n.*\nyear (\d+)", (ROOT / "data" / "orphans.txt").read_text())[1]


class LessonText(Case):
    def printed(self, lessons):
        """The words of the handout, which are what the program itself says at each step."""
        self.run_program("handout", lessons, "-o", "h.svg")
        page = xml.etree.ElementTree.parse(self.folder / "h.svg")
        return " ".join(text.text for text in page.iter("{http://www.w3.org/2000/svg}text"))

    def test_no_term_comes_before_the_words_that_explain_it(self):
        words = " ".join(WORDS)
        for term, explanation in [
            ("neighbour", "A cell has eight neighbours"), ("generation", "called a generation"),
            ("target", "The last is the target"), (r"\bstart", "The oldest is the start"),
            ("chain", "together are a chain"), ("[Ss]olved", '"Solved", at the top right, means'),
            (r"\brow", "at row 2, column 2. Rows and columns are counted from 0"),
            ("inspector", "The inspector is a panel"), ("focus", "in focus: the one whose name"),
            ("[Tt]oggle", "To toggle a cell is"), ("stale", '"stale", since it does not lead'),
            ("[Uu]ndecided", '"Undecided", at the top right, is about'), ("parent", "A parent is"),
            ("window", "these 9 cells its window"), ("delta", "called the delta"), (r"\bpin", "A pin is"),
            ("soft pin", "A soft pin is"), ("SAT", "a SAT solver. SAT is short for"),
            ("solver", "a SAT solver"), ("clause", "Each demand is a clause"),
            ("force", "its cell is forced"), ("propagation", "called propagation"),
            ("decision", "called a decision"), ("unset", "the parent is unset:"),
            ("level", "divided into levels. A level is"), ("conflict", "That is a conflict"),
            ("learned", "as a learned clause"), ("child", "called its child"),
            ("Garden", "called a Garden of Eden"), ("predecessor", '"no predecessor". A predecessor is'),
            ("orphan", "called an orphan"), ("[Mm]inimal", "is called minimal"),
            ("pattern", "a pattern: a piece of"),
            ("dead end", "it is a dead end"), ("torus", "is a torus:"), ("strategy", "A strategy is"),
            (r"\bmap", "a map. It estimates"), ("margin", "a margin:"), ("glider", "is a glider:"),
        ]:
            at = words.index(explanation)
            self.assertIn(re.search(term, words).start(), range(at, at + len(explanation)), term)

    def test_every_number_from_ten_up_is_worked_out_here(self):
        windows = subsets(WINDOW)
        live = sum((0, 0) in step(window) for window in windows)
        threes, twos, fours = math.comb(8, 3), math.comb(8, 2), math.comb(8, 4)
        sevens, sixes = math.comb(8, 7), math.comb(8, 6)
        small = subsets(list(itertools.product((0, 1), repeat=2)))
        children = [frozenset(step(board, 1, (2, 2))) for board in small]
        empty, full = children.count(frozenset()), children.count(frozenset(small[-1]))
        self.assertEqual([not child for child in children], [len(board) <= 2 for board in small])
        phrases = {
            2: [f"There are {live}.", f"in {threes} ways", f"in {twos} ways", f"3 of 8 {threes}",
                f"2 of 8 {twos}", f"in all {2 * threes + twos}", f"= {len(windows)}", f"{live} of them",
                f"{len(windows) - live} do, and {live} + {len(windows) - live}", f"has {live} possible",
                f"dead cell has {len(windows) - live}"],
            3: [f"has {count_parents(boards(3)[0]):,} parents"],
            4: [f"had {area(boards(4)[1])} cells", f"has {area(boards(4)[2])} cells"],
            5: [f"at least {min(len(window) for window in windows if (0, 0) in step(window))} live cells"],
            6: [f"in {fours} ways, so there are {fours} such", f"so there are {sevens} such",
                f"and {sixes} clauses", f"The {live} parents", f"all {fours + sevens + sixes} clauses"],
            8: [f"take {2 ** area(boards(8)[1])} tries"],
            9: [f"= {len(small)} different", f"{empty} of the {len(small)} boards", f"Only {full} boards",
                f"the {len(small)} boards have only {len(set(children))} different", f"empty {empty}",
                f"other {len(small) - len(set(children))}",
                f"its ring of {4 * 4 - 2 * 2}", f"in {year_of('Garden of Eden 1')}",
                "10 times as wide. The ring gets about 10 times as long", f"are {10 ** 2} times as many"],
            10: [f"in {year_of('Flower of Eden')}"],
            11: [f"in {year_of('Grandfather pattern')}"],
            12: [f"the {len(windows)} windows", f"one of {live} windows", "8 means 80 to 89%", "Under 10%",
                 "90% or more", f"make {3 * 3} to 1, which is a chance of {100 * 9 // (9 + 1)}%"],
            20: ["as in lesson 12", f"the {area(boards(20)[0])} cells",
                 f"the {len(drawn(boards(20, 'generation 5')[0]))} live cells"],
        }
        for lesson, words in enumerate(WORDS):
            for phrase in phrases.get(lesson, []):
                self.assertIn(phrase, words)
                words = words.replace(phrase, "")
            self.assertNotRegex(words, r"\d,?\d")

    def test_the_count_of_lesson_9_needs_a_square_billions_of_cells_wide(self):
        def children_to_patterns(side):
            """As a logarithm. Each tile of the parent loses one of its 2^25 fillings."""
            return (4 * side + 4) * math.log(2) + ((side + 2) // 5) ** 2 * math.log1p(-2 ** -25)

        self.assertIn("billions of cells wide", WORDS[9])
        self.assertTrue(children_to_patterns(2 * 10 ** 9) > 0 > children_to_patterns(3 * 10 ** 9))

    def test_the_watched_solver_does_what_lessons_7_and_8_say(self):
        self.assertRegex(self.printed("7-8"), ".*".join([
            "All 16 cells", "guesses that cell c is dead", "Cell e must be alive: the target cell b",
            "target cell m must be alive, but in the parent it has four",
            "Cell l must be alive: the target cell p", "blame: h, i, k and q",
            "Cell q must be alive: the target cell p", "blame: h, i and k",
            "level 5: e dead, forces j, i, h, g; level 6: f dead; level 7: k dead",
            'learns clause 1: "h or i is dead, or k is alive"', "from level 7 to level 5",
            "Cell k must be alive: every other statement of learned clause 1",
            "Cell f must be alive: every other statement of learned clause 2", "Trail: no guess"]))

    def test_the_maps_show_what_lessons_12_and_20_say(self):
        lesson = re.sub(r"(?s)retrolife workspace.*?retreats>=3\n", "", SOURCES[12], count=1)
        words = self.printed(self.write("maps.txt", "retrolife lesson 3" + lesson))
        digits = [found.split() for found in re.findall(r"-1 start((?: \d)+) target", words)]
        self.assertEqual(digits[0], ["8"] * 4)
        round_lone_cell = [digit for digit in digits[4] if digit != "8"]
        self.assertTrue(len(round_lone_cell) >= 8 and max(round_lone_cell) < "5", digits[4])
        wrong = [int(count) for count in re.findall(r"~(\d+) wrong", self.printed(20))]
        self.assertTrue(wrong[0] < 28 / 2 and abs(wrong[1] - 28) < 6, wrong)

    def test_each_challenge_can_be_done_with_as_few_cells_as_it_says(self):
        for lesson, count, word in [(14, 3, "three"), (15, 3, "Three"), (16, 5, "Five"), (17, 5, "five"),
                                    (19, 6, "six")]:
            self.assertIn(f"{word} live cells", WORDS[lesson])
            self.assertEqual(re.search("answer:.*", SOURCES[lesson])[0].count("Space"), count)
