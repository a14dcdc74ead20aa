"""The explorer remembers every edit, however it ends, and shows each on its own puzzle alone."""

import fcntl
import itertools
import os
import re
import resource
import shutil
import signal

from support import FIXTURES, GLIDER, PATIENT, kaggle_rows, kaggle_text, step, wait_until
from terminal import Terminal, TerminalCase

EDITED = r"\(edited\)"
# For each of five rows: a pin, a cell of the target, a term, a kept chain, and a toggled cell.
FIVE_EDITS = {1: ",jd", 2: "jl ", 3: "-", 4: "*", 5: ",, "}


def without_path(workspace):
    """What a workspace holds, whatever its version and its file."""
    return re.sub(r"(?m)^(#|file |retrolife workspace).*\n", "", workspace).partition("\nend\n")[0]


class EditsCase(TerminalCase):
    any_start = True

    def setUp(self):
        super().setUp()
        self.puzzles = self.generate("p.csv", "--count", 7, "--size", 8, "--delta", 2, "--seed", 5)
        self.state = self.folder / "state" / "retrolife"
        self.numbers = itertools.count()

    def stored(self):
        return sorted(self.state.glob("edits/*.rlw"))

    def shown(self, terminal):
        """All that the puzzle in view holds, as `s` saves it."""
        terminal.sync()
        terminal.wait_gone("searching")
        name = f"shown-{next(self.numbers)}.rlw"
        terminal.type(f"s{name}\n")
        wait_until((self.folder / name).exists, name)
        return without_path(self.read(name))

    def do(self, terminal, keys):
        terminal.wait_gone("searching")
        terminal.type(keys)
        return self.shown(terminal)

    def quit(self, terminal):
        terminal.type("q")
        terminal.wait("ended 0")

    def edit_and_quit(self, keys, *arguments):
        terminal = self.open(*arguments)
        work = self.do(terminal, keys)
        self.assertRegex(terminal.screen(), EDITED)
        self.quit(terminal)
        return work

    def assert_opens_on(self, work, *arguments):
        terminal = self.open(*arguments)
        terminal.wait(EDITED)
        self.assertEqual(self.shown(terminal), work)
        return terminal

    def assert_opens_unedited(self, *arguments, mentions_edits):
        terminal = self.open(*arguments)
        if mentions_edits:
            terminal.wait(":edits")
        self.assertNotRegex(terminal.screen(), EDITED if mentions_edits else EDITED + "|:edits")
        return terminal

    def choose(self, terminal, line):
        terminal.find("edits")
        terminal.wait("last changed")
        terminal.type("j" * line + "\n")
        terminal.wait_gone("last changed")


class Ending(EditsCase):
    def five_rows_outlive(self, end):
        terminal = self.open("p.csv")
        work = {}
        for row, keys in FIVE_EDITS.items():
            terminal.type(f"/{row}\n")
            terminal.wait(f"id {row} ")
            work[row] = self.do(terminal, keys)
        end(terminal)
        terminal = self.open("p.csv")
        terminal.wait(rf"id 5 .*{EDITED}")
        terminal.type("bfedited\n")
        listed = terminal.wait("5 of 7 puzzles").string
        self.assertEqual(re.findall(r"(?m)^ +(\d) .*edited\)", listed), list("12345"))
        terminal.press("Escape")
        terminal.wait_gone("5 of 7 puzzles")
        for row in FIVE_EDITS:
            terminal.type(f"/{row}\n")
            self.assertEqual(self.shown(terminal), work[row])
        self.assertEqual(len(self.stored()), 5)

    def test_five_rows_outlive_quitting_which_asks_nothing(self):
        self.five_rows_outlive(self.quit)

    def test_five_rows_outlive_a_kill(self):
        def kill(terminal):
            wait_until(lambda: any("toggled" in path.read_text() for path in self.state.glob("edits/5_*")),
                       "the last edit on the disk")
            terminal.signal(signal.SIGKILL)
            terminal.wait("ended 137")
        self.five_rows_outlive(kill)

    def test_a_search_that_a_hang_up_cut_short_goes_on(self):
        self.run_program("generate", "-o", "hard.csv", "--count", 1, "--size", 60, "--delta", 1)
        terminal = self.open("hard.csv", *PATIENT)
        terminal.type(":delta\n20\n,d")
        terminal.wait("delta 20.*searching.*1 pin")
        terminal.signal(signal.SIGHUP)
        terminal.wait("ended 129")
        self.open("hard.csv", *PATIENT).wait(rf"{EDITED}.*delta 20.*searching.*1 pin")

    def test_a_proof_is_found_again(self):
        self.write("p.csv", kaggle_text([{**row, "id": 50000 + row["id"]} for row in self.puzzles], 8))
        self.edit_and_quit("vjjjjjjjlllllllD", "p.csv")
        self.open("p.csv", size=(80, 24)).wait(rf"id 50000[^\n]*{EDITED}[^\n]*impossible under pins")

    def test_a_chain_that_was_asked_for_is_remembered(self):
        for row, key in enumerate("+n"):
            self.assert_opens_on(self.edit_and_quit(key, "p.csv", "--id", row), "p.csv")

    def test_a_dont_care_cell_remembers_that_it_was_alive(self):
        everything = "vjjjjjjjlllllllF"
        terminal = self.assert_opens_on(self.edit_and_quit(everything, "p.csv"), "p.csv")
        self.assertNotIn("?", self.do(terminal, everything))
        self.assertEqual(terminal.cells("target", 8), self.puzzles[0]["stop"])

    def test_a_crop_is_remembered_and_can_be_undone(self):
        self.write("g.rle", "x = 9, y = 9\n3$4bo$5bo$3b3o!\n")
        terminal = self.open("g.rle")
        self.assertIn("size 3x3", self.do(terminal, ":crop\n"))
        self.assertIn("size 9x9", self.do(terminal, "u"))
        terminal.press("C-r")
        work = self.do(terminal, ",d")
        self.assertIn("origin 3 3", work)
        self.quit(terminal)
        reverted = self.do(self.assert_opens_on(work, "g.rle"), ":revert\n")
        self.assertEqual(re.findall("size.*|origin", reverted), ["size 9x9"])


class Terms(EditsCase):
    def test_each_term_of_a_table_is_one_undo_step(self):
        terminal = self.open("p.csv", "--id", 2)
        plain = self.shown(terminal)
        pinned = self.do(terminal, ",d")
        for keys in ["RB36/S23\n", "<60\n", ":edges\ndead\n"]:
            changed = self.do(terminal, keys)
            self.assertNotEqual(changed, pinned)
            self.assertEqual(self.do(terminal, "u"), pinned)
        terminal.press("C-r")
        self.assertEqual(self.shown(terminal), changed)
        self.do(terminal, ":edges\ntorus\n")
        self.assertEqual(self.do(terminal, "uuu"), plain)
        self.assertNotRegex(terminal.screen(), EDITED)
        self.quit(terminal)
        self.assertEqual(self.stored(), [])

    def test_edits_that_come_along_are_not_called_another_version(self):
        terminal = self.open_solved("p.csv")
        self.do(terminal, ",d")
        terminal.type(":edges\ndead\n")
        self.assertNotIn(":edits", terminal.wait(EDITED + "  delta 2  dead").string)


class Proofs(EditsCase):
    CONFLICT = ("frame.cells", "--delta", 2, "--pin-dead", "b3.cells")

    def setUp(self):
        super().setUp()
        self.write("frame.cells", "OOOOO\n" + "O...O\n" * 3 + "OOOOO\n")
        self.write("b3.cells", "OOO\n" * 3)
        self.write("logo.cells", "OOOOOOO\n" * 2 + "OOO....\n" + "OOOOOOO\n" * 2)

    def closest(self, *arguments):
        terminal = self.open(*arguments, size=(80, 24))
        terminal.wait("C closest")
        terminal.type("C")
        terminal.wait("is exact, and the closest")
        return terminal

    def test_a_closest_chain_comes_back_with_its_proof(self):
        for arguments in [("logo.cells", "--edges", "dead"), self.CONFLICT]:
            arguments += ("--work", 2_000_000)
            terminal = self.closest(*arguments)
            terminal.wait(f"^ {arguments[0]} {EDITED}")
            work = self.shown(terminal)
            self.quit(terminal)
            terminal = self.assert_opens_on(work, *arguments)
            self.assertIn("is exact, and the closest", terminal.settle())

    def test_going_deeper_keeps_a_closest_chain(self):
        terminal = self.closest("logo.cells", "--edges", "dead", "--work", 2_000_000)
        work = self.shown(terminal)
        terminal.type(">")
        terminal.wait("cannot go deeper, since the target has no parent with dead edges")
        self.assertEqual(self.shown(terminal), work)

    def test_the_notice_of_other_edits_follows_the_result(self):
        self.edit_and_quit(" ", "frame.cells", "--delta", 2, "--work", 50)
        self.open(*self.CONFLICT).wait(r"obeys this pin.*another\s+version")

    def test_a_proof_names_its_terms_and_offers_their_keys(self):
        terminal = self.open("frame.cells", "--delta", 3, *PATIENT)
        terminal.type("<3\n")
        terminal.wait(r"no board with at most 3 live cells within margin \d becomes.*< population")

    def test_a_longer_search_that_finds_nothing_is_no_edit(self):
        terminal = self.open("frame.cells", "--delta", 4, "--work", 50)
        terminal.wait("No exact chain was found within the work limit")
        terminal.press("Enter")
        self.assertNotRegex(terminal.settle(), EDITED)

    def test_with_no_chain_the_target_is_exported(self):
        terminal = self.open("logo.cells", "--edges", "dead")
        terminal.wait("no predecessor")
        terminal.type("e")
        terminal.wait("export the target to")
        terminal.type("out.cells\n")
        terminal.wait(r"[Ww]rote out.cells\.")
        self.assertIn("OOOOOOO\nOOO....\n", self.read("out.cells"))

    def test_a_soft_pin_is_not_offered_for_softening(self):
        terminal = self.open(*self.CONFLICT, "--soft", "--work", 50)
        terminal.type("K")
        terminal.wait("Every pin is soft already")


class Reverting(EditsCase):
    def test_revert_goes_back_to_the_file_and_can_be_undone(self):
        work = self.edit_and_quit("jl ,d", "p.csv")
        terminal = self.assert_opens_on(work, "p.csv")
        self.assertEqual(self.do(terminal, "u"), work)
        self.assertNotIn("dead", self.do(terminal, ":revert\n"))
        self.assertEqual(terminal.cells("target", 8), self.puzzles[0]["stop"])
        self.assertNotRegex(terminal.screen(), EDITED)
        wait_until(lambda: not self.stored(), "the edits go")
        self.assertEqual(self.do(terminal, "u"), work)
        self.quit(terminal)
        terminal = self.assert_opens_on(work, "p.csv")
        terminal.find("revert")
        self.quit(terminal)
        self.assert_opens_unedited("p.csv", mentions_edits=False)

    def test_looking_and_an_edit_that_is_undone_leave_nothing(self):
        terminal = self.open("p.csv")
        self.do(terminal, "/3\n,d")
        self.do(terminal, "u")
        self.quit(terminal)
        self.assertEqual(self.stored(), [])

    def test_the_menu_deletes_edits(self):
        self.edit_and_quit(",d", "p.csv", "--id", 1)
        self.edit_and_quit(",d", "p.csv", "--id", 2)
        terminal = self.open("p.csv")
        terminal.type(":edits\njxn")
        terminal.wait_gone("y/n")
        self.assertEqual(len(self.stored()), 2)
        terminal.type("xy")
        wait_until(lambda: [path.name[0] for path in self.stored()] == ["2"], "one edit go")
        terminal.type("xy")
        terminal.wait_gone(EDITED)
        self.quit(terminal)
        self.assertEqual(self.stored(), [])


class TwoExplorers(EditsCase):
    def versions(self, *arguments):
        terminal = self.open(*arguments)
        terminal.wait(":edits has 1 other version")
        newest = self.shown(terminal)
        self.choose(terminal, 1)
        return terminal, [newest, self.shown(terminal)]

    def test_both_versions_of_one_puzzle_survive(self):
        self.edit_and_quit(",d", "p.csv")
        first, second = self.open("p.csv"), self.open("p.csv")
        work = [self.do(first, ",jjd"), self.do(second, ",lld")]
        self.quit(first)
        self.quit(second)
        terminal, found = self.versions("p.csv")
        self.assertEqual(found, work[::-1])
        # The one that was chosen opens next time, and editing it leaves the other alone.
        work[0] = self.do(terminal, "*")
        self.quit(terminal)
        self.assertEqual(self.versions("p.csv")[1], work)

    def test_a_version_that_a_running_explorer_shows_is_not_replaced(self):
        first = self.open("p.csv")
        work = [self.do(first, ",d")]
        wait_until(self.stored, "the edit on the disk")
        second = self.open("p.csv")
        work.append(self.do(second, ",xjd"))
        self.quit(second)
        first.signal(signal.SIGKILL)
        self.assertEqual(self.versions("p.csv")[1], work[::-1])

    def test_each_edits_other_rows(self):
        terminals = [self.open("p.csv"), self.open("p.csv")]
        work = {row: self.do(terminals[row % 2], f"/{row}\n,d") for row in FIVE_EDITS}
        for terminal in terminals:
            self.quit(terminal)
        terminal = self.open("p.csv")
        self.assertEqual({row: self.do(terminal, f"/{row}\n") for row in FIVE_EDITS}, work)


class Belonging(EditsCase):
    def test_edits_and_the_place_follow_a_moved_file_but_not_a_copy(self):
        work = self.edit_and_quit(",d", "p.csv", "--id", 3)
        shutil.copy(self.folder / "p.csv", self.folder / "copy.csv")
        self.assert_opens_unedited("copy.csv", mentions_edits=True)
        (self.folder / "p.csv").rename(self.folder / "moved.csv")
        self.generate("p.csv", "--count", 7, "--size", 8, "--delta", 2, "--seed", 6)
        self.assert_opens_on(work, "moved.csv").wait("id 3 ")
        self.assert_opens_unedited("p.csv", "--id", 3, mentions_edits=True)

    def test_a_changed_row_gets_no_edits_and_they_can_still_be_opened(self):
        changed = self.edit_and_quit(",d", "p.csv", "--id", 1)
        same = self.edit_and_quit(",d", "p.csv", "--id", 2)
        self.puzzles[1]["stop"] ^= {(0, 0)}
        self.write("p.csv", kaggle_text(self.puzzles[::-1], 8))
        self.assert_opens_on(same, "p.csv", "--id", 2)
        terminal = self.assert_opens_unedited("p.csv", "--id", 1, mentions_edits=True)
        self.choose(terminal, 0)
        self.assertEqual(self.shown(terminal), changed)
        self.do(terminal, "*")
        self.quit(terminal)
        self.assertEqual([path.name[0] for path in self.stored() if "kept" in path.read_text()], ["1"])
        self.assertEqual(len(self.stored()), 2)

    def test_two_rows_with_one_target_have_their_own_edits(self):
        self.write("p.csv", kaggle_text([{**self.puzzles[0], "id": i} for i in (1, 11)], 8))
        self.edit_and_quit(",d", "p.csv")
        self.assert_opens_unedited("p.csv", "--id", 11, mentions_edits=False)

    def test_options_and_a_solution_are_not_overruled(self):
        self.run_program("solve", "p.csv", "-o", "s.csv", *PATIENT)
        work = self.edit_and_quit("jl ", "p.csv")
        self.write("a.pins", "dead 1 0 0")
        for options in (("--delta", 1), ("--pins", "a.pins"), ("--solution", "s.csv")):
            self.quit(self.assert_opens_unedited("p.csv", *options, mentions_edits=True))
        self.assert_opens_on(work, "p.csv")

    def test_two_workspaces_of_one_pattern_have_their_own_edits(self):
        self.run_program("export", self.write("g.rle", GLIDER), "-o", "a.rlw", *PATIENT)
        shutil.copy(self.folder / "a.rlw", self.folder / "b.rlw")
        work = self.edit_and_quit(",d", "a.rlw")
        self.assert_opens_unedited("b.rlw", mentions_edits=True)
        self.assert_opens_unedited("g.rle", mentions_edits=False)
        terminal = self.open("a.rlw")
        terminal.type("s")
        terminal.wait("as: a.rlw")
        terminal.type("\ny")
        terminal.wait_gone(EDITED)
        self.assertEqual(without_path(self.read("a.rlw")), work)
        wait_until(lambda: not self.stored(), "the saved edits go")
        # Later edits are to the file as it now is.
        work = self.do(terminal, ",jd")
        self.quit(terminal)
        self.assert_opens_on(work, "a.rlw")

    def test_the_menu_opens_the_file_of_other_edits(self):
        work = self.edit_and_quit(",d", "p.csv", "--id", 4)
        terminal = self.open(self.write("g.rle", GLIDER))
        self.choose(terminal, 0)
        terminal.wait(rf"p.csv  id 4 \(5 of 7\) {EDITED}")
        self.assertEqual(self.shown(terminal), work)

    def test_puzzles_that_have_no_file(self):
        self.assert_opens_on(self.edit_and_quit("*", "--text", "I"), "--text", "I")
        self.assert_opens_unedited("--text", "L", mentions_edits=False)
        self.edit_and_quit(":delta\n1\n", "--id", 3)
        self.open().wait(rf"sample  id 3 .*{EDITED}  delta 1")
        self.write("g.rle", GLIDER)
        for keys, wanted in ((",dq", "ended 0"), ("", rf"{EDITED}.*1 pin")):
            terminal = Terminal(self.folder, ["sh", "-c", 'exec "$0" - <g.rle', self.program], (160, 40), {})
            self.addCleanup(terminal.close)
            terminal.wait("delta 1")
            terminal.type(keys)
            terminal.wait(wanted)

    def test_a_blank_board_is_blank_and_the_last_drawing_is_in_the_menu(self):
        work = self.edit_and_quit("B6x5 dead\njl l l ", "p.csv")
        terminal = self.open("p.csv")
        terminal.type("B6x5 dead\n")
        terminal.wait("new board  delta.*target  0 live.*:edits")
        self.choose(terminal, 0)
        self.assertEqual(self.shown(terminal), work)

    def test_a_lesson_stores_no_edits(self):
        terminal = self.open("learn", 1)
        terminal.type(" ,dy")
        terminal.wait("pin")
        terminal.signal(signal.SIGTERM)
        terminal.wait("ended 143")
        self.assertEqual(self.stored(), [])


class Sharing(EditsCase):
    def test_a_submission_and_the_commands_see_the_files_own_targets(self):
        solved = self.output("solve", "p.csv", *PATIENT)
        terminal = self.open_solved("p.csv")
        terminal.type("ba")
        terminal.wait("Solved 7 of the 7")
        terminal.type("\n")
        self.assertIn("generation 2", self.do(terminal, "vjjjjjjjllllllF"))
        self.do(terminal, "/1\njl ")
        self.quit(terminal)
        terminal = self.open("p.csv", "--id", 5)
        terminal.type("be\n")
        terminal.wait("7 solved puzzles of 7")
        rows = kaggle_rows(self.read("submission.csv"))
        self.assertEqual([step(row["start"], 2, (8, 8), True) for row in rows],
                         [row["stop"] for row in self.puzzles])
        state = {**os.environ, "XDG_STATE_HOME": str(self.state.parent)}
        self.assertEqual(self.output("solve", "p.csv", *PATIENT, env=state), solved)
        self.run_program("forget", "--all", env=state)
        self.assertEqual(len(self.stored()), 2)

    def test_the_size_bound_evicts_no_edit(self):
        work = self.edit_and_quit(",d", "p.csv")
        os.utime(self.stored()[0], (1, 1))
        with open(self.state / "results" / "old.journal", "wb") as file:
            file.truncate(300 << 20)
        self.quit(self.open_solved("p.csv", "--id", 1))
        self.assertFalse((self.state / "results" / "old.journal").exists())
        self.assert_opens_on(work, "p.csv", "--id", 0)

    def test_a_workspace_goes_back_to_its_row_in_its_own_table_alone(self):
        terminal = self.open("p.csv", "--id", 4)
        work = self.do(terminal, "jl ,d")
        terminal.type("sshared\n:revert\n/1\nOshared.rlw\n")
        terminal.wait(rf"p.csv  id 4 \(5 of 7\) {EDITED}")
        self.assertEqual(self.shown(terminal), work)
        self.assertNotIn("dead", self.do(terminal, "u"))
        self.generate("other.csv", "--count", 7, "--size", 8, "--delta", 2, "--seed", 6)
        terminal = self.open("other.csv")
        terminal.type("Oshared.rlw\n")
        terminal.wait(r"shared.rlw  id 4 \(1 of 1\)")

    def test_edits_that_other_work_replaces_stay_as_a_version(self):
        terminal = self.open("p.csv")
        saved = self.do(terminal, ",d")
        later = self.do(terminal, "sshared\njd")
        self.assertEqual(self.do(terminal, "Oshared.rlw\n"), saved)
        self.choose(terminal, 1)
        self.assertEqual(self.shown(terminal), later)
        with_dead_edges = self.edit_and_quit(",lld", "p.csv", "--edges", "dead")
        self.do(terminal, ":edges\ndead\n")
        self.assertIn(with_dead_edges, [without_path(path.read_text()) for path in self.stored()])


class Failing(EditsCase):
    def test_with_no_state_folder_it_warns_and_asks_until_each_is_saved(self):
        terminal = self.open_solved("p.csv", XDG_STATE_HOME=str(self.folder / "p.csv"))
        terminal.wait("Results are not being stored")
        terminal.type(",d")
        terminal.wait("NOT STORED.*edits are not being remembered.*Not a directory")
        terminal.settle()
        terminal.type("/1\n,d")
        terminal.settle()
        terminal.type("q")
        terminal.wait("not stored for 2 puzzles.*Quit anyway")
        terminal.type("nsone\nq")
        terminal.wait("not stored for 1 puzzle.*Quit anyway")
        terminal.type("n/0\nszero\nq")
        terminal.wait("ended 0")

    def test_a_full_disk_keeps_the_last_version_and_catches_up_later(self):
        self.edit_and_quit(",d", "p.csv")
        before = [path.read_text() for path in self.stored()]
        terminal = self.open_solved("p.csv")
        limit = resource.prlimit(terminal.pid(), resource.RLIMIT_FSIZE)
        resource.prlimit(terminal.pid(), resource.RLIMIT_FSIZE, (100, limit[1]))
        terminal.type("*")
        terminal.wait("NOT STORED")
        self.assertEqual([path.read_text() for path in self.stored()], before)
        resource.prlimit(terminal.pid(), resource.RLIMIT_FSIZE, limit)
        self.quit(terminal)
        self.assertEqual(["kept" in path.read_text() for path in self.stored()], [True])

    def test_a_signal_says_what_was_lost(self):
        terminal = self.open_solved("p.csv", XDG_STATE_HOME=str(self.folder / "p.csv"))
        terminal.type(",d")
        terminal.wait("NOT STORED")
        terminal.signal(signal.SIGTERM)
        terminal.wait("edits of 1 puzzle could not be remembered.*ended 143")

    def test_a_damaged_file_is_reported_and_kept(self):
        self.edit_and_quit(",d", "p.csv")
        path = self.stored()[0]
        damaged = path.read_text()[:-20]
        path.write_text(damaged)
        for name in ("notes.rlw", "0_.rlw", "0_1_2_3.rlw"):
            (path.parent / name).write_text("mine")
        terminal = self.open("p.csv")
        terminal.wait("edits cannot be read")
        self.do(terminal, ",jd")
        self.quit(terminal)
        self.assertEqual((path.read_text(), len(self.stored())), (damaged, 5))


class StoredEarlier(EditsCase):
    def test_stored_edits_still_find_their_puzzles(self):
        """Each was made by keeping the chain in one of these files, which have since been moved."""
        (self.state / "edits").mkdir(parents=True)
        for path in (FIXTURES / "version-1-edits").iterdir():
            shutil.copyfile(path, self.state / "edits" / path.name)
        found = set()
        for name in ("version-1-state.csv", "version-2.rlw", "version-2-kept.rlw", "version-2-pins.rlw"):
            found.add(self.shown(self.open(FIXTURES / name)))
        self.assertEqual(found, {without_path(path.read_text()) for path in self.stored()})
        self.assertEqual(len(found), 4)


class EarlierRelease(EditsCase):
    """The fixture is the state folder of a release that kept crash copies, after three crashes."""

    def setUp(self):
        super().setUp()
        shutil.copy(FIXTURES / "version-1-state.csv", self.folder / "p.csv")
        shutil.copytree(FIXTURES / "version-1-state", self.state, copy_function=shutil.copyfile)
        for folder in (self.state, *filter(os.path.isdir, self.state.iterdir())):
            folder.chmod(0o700)
        self.copies = {}
        for path in self.state.glob("unsaved-*/*.rlw"):
            self.copies.setdefault(path.name, set()).add(without_path(path.read_text()))

    def test_every_crash_copy_is_taken_in_whole(self):
        terminal = self.open("p.csv")
        terminal.wait(r"earlier release.*4 puzzles")
        self.assertEqual(list(self.state.glob("unsaved*")), [])
        self.assertEqual({self.do(terminal, "/2\n")}, self.copies["2.rlw"])
        newest = self.do(terminal, "/1\n")
        self.choose(terminal, 1)
        self.assertEqual({newest, self.shown(terminal)}, self.copies["1.rlw"])
        terminal.find("edits")
        line = terminal.wait("last changed(.*)unsaved work")[1].count("\n") - 1
        terminal.type("j" * line + "\n")
        self.assertEqual({self.shown(terminal)}, self.copies["0.rlw"])
        self.quit(terminal)
        self.assertEqual(len(self.stored()), 4)

    def test_a_crash_copy_lands_on_no_other_puzzle(self):
        self.generate("p.csv", "--count", 4, "--size", 8, "--delta", 2, "--seed", 9)
        terminal = self.open("p.csv")
        terminal.type("bfedited\n")
        terminal.wait("0 of 4 puzzles")

    def test_a_crash_copy_stays_while_it_is_in_use_or_cannot_be_taken_in(self):
        (self.state / "edits").write_text("")
        self.open("p.csv").wait("earlier release was left where it is")
        self.assertEqual(len(list(self.state.glob("unsaved-*/*.rlw"))), 4)
        (self.state / "edits").unlink()
        in_use = os.open(self.state / "unsaved-TXrN91", os.O_RDONLY)
        self.addCleanup(os.close, in_use)
        fcntl.flock(in_use, fcntl.LOCK_EX)
        self.open("p.csv").wait(r"earlier release.*2 puzzles")
        self.assertEqual(len(list(self.state.glob("unsaved-*/*.rlw"))), 2)

    def test_its_results_and_its_finished_lesson_still_count(self):
        name = 0
        for byte in bytes((self.folder / "p.csv").resolve()):
            name += byte
            for shift, factor in ((30, 0xbf58476d1ce4e5b9), (27, 0x94d049bb133111eb), (31, 1)):
                name = (name ^ name >> shift) * factor % 2 ** 64
        journal, = self.state.glob("results/*")
        journal.rename(journal.with_name(f"{name:016x}{journal.name[16:]}"))
        terminal = self.open("p.csv", "--time", "1e-9")
        terminal.type("b")
        terminal.wait("exact +4/4")
        self.open("learn").wait(r"The rule, forwards +done")
