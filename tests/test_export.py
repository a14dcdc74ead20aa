"""What export writes, checked by other programs."""

import os
import subprocess
import xml.etree.ElementTree as ElementTree

from batch_case import BatchCase
from support import GLIDER, PATIENT, SAMPLE, Case, catalogue_rows, kaggle_rows, rle_cells, step, torus_rle

SVG = "{http://www.w3.org/2000/svg}"
CORNER = {(0, 0), (0, 1), (1, 0), (7, 0), (3, 9), (4, 9), (4, 8)}


class Boards(Case):
    def golly(self, name, generations):
        subprocess.run(["bgolly", "-q", "-q", "-m", str(generations), "-o", "golly.rle", name],
                       cwd=self.folder, check=True, capture_output=True)
        return rle_cells(self.read("golly.rle"))

    def test_golly_replays_the_start_to_the_target(self):
        """Golly writes only the box of the live cells, so that is what is compared."""
        for surface, target in [("T", CORNER), ("P", CORNER), (None, rle_cells(GLIDER))]:
            self.write("a.rle", torus_rle(target, 8, 10, surface) if surface else GLIDER)
            self.run_program("export", "a.rle", "--delta", 2, "-o", "start.rle", *PATIENT)
            self.assertEqual(self.golly("start.rle", 2), target, surface)

    def test_a_generation_or_the_whole_chain(self):
        self.write("a.rle", torus_rle(CORNER, 10, 10))
        common = ["export", "a.rle", "--delta", 3, *PATIENT]
        self.run_program(*common, "--chain", "-o", "chain.rle")
        chain = [rle_cells(text + "!") for text in self.read("chain.rle").split("!")[:-1]]
        self.assertEqual([step(chain[0], i, (10, 10), True) for i in range(4)], chain)
        self.assertEqual(chain[3], CORNER)
        self.run_program(*common, "--generation", 1, "-o", "one.rle")
        self.assertEqual(rle_cells(self.read("one.rle")), chain[2])
        self.run_program(*common, "--chain", "-o", "chain.csv")
        self.assertEqual([row["start"] for row in kaggle_rows(self.read("chain.csv"))], chain[:3])

    def test_a_solution_is_taken_as_it_is(self):
        rows = self.generate("train.csv", "--count", 4, "--train", "--size", 9)
        self.run_program("export", "train.csv", "--solution", "train.csv", "-o", "all.csv")
        self.assertEqual(kaggle_rows(self.read("all.csv")),
                         [{"id": row["id"], "start": row["start"]} for row in rows])
        self.run_program("export", "train.csv", "--id", 2, "--solution", "all.csv", "-o", "a.rle")
        self.assertEqual(rle_cells(self.read("a.rle")), rows[2]["start"])
        result = self.run_program("export", "train.csv", "--id", 1, "--solution", "a.rle", "-o", "b.rle")
        self.assertRegex(result.stderr, r"closest: \d+ wrong")

    def test_pins_survive_a_round_trip(self):
        self.write("a.pins", "dead all 22-1 0-24\nalive 2-3 12 7\nfree 1 0 0\n")
        self.run_program("export", SAMPLE, "--pins", "a.pins", "-o", "b.pins")
        self.assertEqual(self.read("b.pins").partition("\n")[2].split(), self.read("a.pins").split())


class Dimacs(Case):
    def picosat(self, *question):
        self.run_program("export", *question, "-o", "q.cnf")
        answer = subprocess.run(["picosat", "q.cnf"], cwd=self.folder, capture_output=True,
                                text=True, check=False).stdout
        self.write("answer.txt", answer)
        return answer

    def test_another_solvers_answer_reads_back(self):
        self.write("a.rle", GLIDER)
        self.write("a.pins", "alive 2 -2 -2\n")
        for edges in ("plane", "open"):
            question = ["a.rle", "--delta", 2, "--pins", "a.pins", "--edges", edges]
            words = [word for word in self.picosat(*question).split()[2:] if word != "v"]
            mapped = [line.split()[2:] for line in self.read("q.cnf").splitlines()
                      if line.startswith("c cell ")]
            start = {(int(r), int(c)) for var, back, r, c in mapped if back == "2" and var in words}
            self.assertIn((-2, -2), start)
            self.write("minisat.txt", "SAT\n" + " ".join(words) + "\n")
            for answer in ("answer.txt", "minisat.txt"):
                result = self.run_program("export", *question, "--solution", answer, "-o", "s.rle")
                self.assertEqual(result.stderr, "solved\n")
                self.assertEqual(rle_cells(self.read("s.rle")), start)

    def test_an_answer_without_a_start_is_refused(self):
        self.write("a.rle", "o!")
        self.assertIn("UNSAT", self.picosat("a.rle", "--margin", 0))
        reading = ["export", "a.rle", "--solution", "answer.txt", "-o", "s.rle"]
        self.assert_refused(reading, "answer.txt:1: the solver says unsatisfiable")
        self.write("answer.txt", "s SATISFIABLE\nv 1 -2 3\n")
        self.assert_refused(reading, "2 of the start's 49 cells")


class Pictures(Case):
    def labels(self, name):
        return [text.text for text in ElementTree.parse(self.folder / name).iter(SVG + "text")]

    def test_svg_labels_generations_and_marks(self):
        self.write("a.rle", GLIDER)
        self.write("a.pins", "dead all -3 all\n")
        self.write("wrong.rle", "3o!")
        self.run_program("export", "a.rle", "--delta", 2, "--pins", "a.pins", "--solution",
                         "wrong.rle", "-o", "a.svg")
        self.assertEqual(self.labels("a.svg"),
                         ["delta 2, plane, closest: 6 wrong", "pinned dead", "wrong", "start -2",
                          "3 live", "-1", "3 live", "target", "5 live"])

    def test_a_picture_of_an_orphan_shows_why(self):
        self.write("a.cells", "\n".join(catalogue_rows("Flower of Eden")))
        self.run_program("export", "a.cells", "-o", "a.svg", *PATIENT, status=3)
        self.assertIn("orphan", self.labels("a.svg"))

    def test_a_files_name_stays_text(self):
        name = self.write("<script>&\"é\x01.rle", GLIDER)
        self.run_program("export", name, "-o", "a.svg", env={**os.environ, "LC_ALL": "C.UTF-8"})
        title = ElementTree.parse(self.folder / "a.svg").find(SVG + "title")
        self.assertEqual(title.text, "<script>&\"é?.rle")

    def test_png_has_the_svgs_cells(self):
        self.needs("png")
        self.write("a.rle", GLIDER)
        for name in ("a.svg", "a.png"):
            self.run_program("export", "a.rle", "-o", name)
        pixels = self.pixels("a.png")
        cells = [rect.attrib for rect in ElementTree.parse(self.folder / "a.svg").iter(SVG + "rect")
                 if int(rect.get("width")) < 40]
        self.assertEqual(len(cells), 2 * 81)
        for cell in cells:
            self.assertEqual(pixels[int(cell["y"]) + 5][int(cell["x"]) + 5], cell["fill"])

    def test_gif_has_a_frame_for_each_generation_and_loops(self):
        self.needs("gif")
        self.run_program("export", self.write("a.rle", GLIDER), "--delta", 3, "-o", "a.gif", *PATIENT)
        data = (self.folder / "a.gif").read_bytes()
        self.assertEqual((data[:6], data[-1:]), (b"GIF89a", b";"))
        self.assertEqual((data.count(b"\x00\x21\xf9\x04"), data.count(b"NETSCAPE2.0")), (4, 1))


class GivenStarts(BatchCase):
    def test_export_says_how_many_given_starts_break_the_pins(self):
        self.solve(*PATIENT)
        self.write("all.pins", "dead all all all\n")
        result = self.run_program("export", "p.csv", "--solution", "s.csv", "--pins", "all.pins",
                                  "-o", "x.csv")
        self.assertIn("8 of these starts break the pins", result.stderr)
