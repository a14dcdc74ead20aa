"""--certificate, checked by the picosat program."""

import re
import subprocess

from support import GLIDER, PATIENT, SAMPLE, catalogue_rows, drawn, step, torus_rle
from terminal import TerminalCase

SATISFIABLE, UNSATISFIABLE = 10, 20
CERTIFY = ("--certificate", "p.cnf", *PATIENT)


def clauses_in(text):
    """Of a formula or a DRAT proof. Deleting a clause never helps a proof, so deletions are left out."""
    return [[int(word) for word in line.split()[:-1]] for line in text.splitlines() if line[0] not in "cpd"]


def propagation_refutes(clauses, true):
    size = -1
    while size < len(true):
        size = len(true)
        for clause in filter(true.isdisjoint, clauses):
            left = [literal for literal in clause if -literal not in true]
            if not left:
                return True
            if len(left) == 1:
                true.add(left[0])
    return False


def proves(formula, proof):
    return all(propagation_refutes(formula + proof[:place], {-literal for literal in clause})
               for place, clause in enumerate([*proof, []]))


class Certificate(TerminalCase):
    def check(self, text=None):
        return subprocess.run(["picosat"], input=text or self.read("p.cnf"), text=True, capture_output=True,
                              check=False)

    def cells(self):
        lines = re.findall(r"^c cell (\d+) (\S+) (\S+) (\S+)$", self.read("p.cnf"), re.M)
        return {int(number): tuple(map(int, place)) for number, *place in lines}

    def test_an_orphan_on_a_large_board_is_certified_by_its_own_cells(self):
        rows = catalogue_rows("Garden of Eden 6")
        self.write("a.rle", torus_rle({(r % 99, c % 99) for r, c in drawn(rows, 95, 95)}, 99, 99))
        for command, status in (("orphan", 0), ("solve", 3)):
            self.run_program(command, "a.rle", *CERTIFY, status=status)
            self.assertEqual(sum(place[0] == 0 for place in self.cells().values()), 92)
            self.assertIn(f"p cnf {len(self.cells())} ", self.read("p.cnf"))
        self.assertEqual(self.check().returncode, UNSATISFIABLE)

    def test_pins_are_certified_by_the_cells_round_them(self):
        self.write("a.rle", torus_rle(drawn([".O", "..O", "OOO"], 10, 10), 40, 40))
        self.write("a.pins", "dead 1 9-11 10-12\n")
        self.run_program("solve", "a.rle", "--pins", "a.pins", *CERTIFY, status=3)
        self.assertLess(len(self.cells()), 200)
        self.assertEqual(self.check().returncode, UNSATISFIABLE)

    def test_without_its_counter_a_minimums_formula_has_a_true_parent_as_its_model(self):
        self.run_program("solve", "-", "--margin", 1, "--minimise", *CERTIFY, input=GLIDER)
        self.assertEqual(self.check().returncode, UNSATISFIABLE)
        cells = self.cells()
        kept = [line for line in self.read("p.cnf").splitlines()
                if line[0] not in "cp" and all(abs(int(word)) <= len(cells) for word in line.split())]
        model = self.check(f"p cnf {len(cells)} {len(kept)}\n" + "\n".join(kept) + "\n")
        self.assertEqual(model.returncode, SATISFIABLE)
        live = [cells[int(word)] for word in re.findall(r" ([1-9]\d*)", model.stdout)]
        self.assertEqual(step({place[1:] for place in live if place[0] == -1}), drawn([".O", "..O", "OOO"]))

    def test_cadical_writes_a_drat_proof_that_holds_step_by_step(self):
        self.run_program("solve", "-", "--margin", 0, "--minimise", *CERTIFY, input=".O.\nO.O\n.O.\n")
        solver = subprocess.run(["cadical", "--no-binary", "p.cnf", "p.drat"], cwd=self.folder,
                                capture_output=True, check=False)
        self.assertEqual(solver.returncode, UNSATISFIABLE)
        formula = clauses_in(self.read("p.cnf"))
        self.assertTrue(proves(formula, clauses_in(self.read("p.drat"))))
        self.assertFalse(proves(formula, []))

    def export_from(self, terminal, subject):
        (self.folder / "p.cnf").unlink(missing_ok=True)
        terminal.settle()
        terminal.find("certificate")
        terminal.wait("export a certificate of the proof to")
        terminal.type("p.cnf\n")
        terminal.wait(f"Wrote p.cnf, with which a SAT solver can check that {subject}")
        self.assertEqual(self.check().returncode, UNSATISFIABLE)

    def test_the_explorer_certifies_a_minimum_and_pins(self):
        self.write("a.rle", GLIDER)
        terminal = self.open_solved("a.rle", "--margin", 1)
        terminal.find("certificate")
        terminal.wait("A certificate needs a proof")
        terminal.type("M")
        terminal.wait("is proved minimal")
        self.export_from(terminal, "the start is minimal")
        self.write("a.pins", "dead 1 all all\n")
        terminal = self.open("a.rle", "--pins", "a.pins", *PATIENT)
        terminal.wait("impossible")
        self.export_from(terminal, "no chain obeys the pins")

    def test_the_explorer_certifies_an_orphan_by_its_own_cells(self):
        self.write("a.rle", torus_rle(drawn(catalogue_rows("Garden of Eden 6"), 3, 3), 20, 20))
        terminal = self.open("a.rle", *PATIENT)
        terminal.wait("no predecessor")
        self.export_from(terminal, "there is no predecessor")
        self.assertEqual(sum(place[0] == 0 for place in self.cells().values()), 92)

    def test_with_no_proof_an_older_file_is_left(self):
        self.write("p.cnf", "older")
        for command in ("solve", "orphan"):
            self.assertIn("no certificate", self.run_program(command, "-", *CERTIFY, input=GLIDER).stderr)
        self.assertEqual(self.read("p.cnf"), "older")

    def test_it_replaces_no_other_file_of_the_command(self):
        self.write("a.rle", GLIDER)
        self.assert_refused(["solve", "a.rle", "--certificate", "a.rle"], "a.rle")
        self.assert_refused(["solve", "a.rle", "--certificate", "b", "-o", "b"], "a file of its own")
        self.assert_refused(["orphan", "a.rle", "--certificate", "-"], "a file of its own")
        self.assert_refused(["solve", SAMPLE, *CERTIFY], "pick it with --id", status=2)
