"""The lessons, played through as their tasks say."""

import os
import re

from support import FIXTURES, ROOT, SAMPLE
from terminal import TerminalCase

# For each lesson, the keys that each of its steps asks for; None where there is no task.
KEYS = [[(re.search(r"(?m)^answer: (.*)", text) or [None, ""])[1] if "\ntask:" in text else None
         for text in lesson.split("\ntext:")[1:]]
        for path in sorted((ROOT / "data" / "lessons").iterdir())
        for lesson in path.read_text().split("retrolife lesson 3")[1:]]
CUT_TEXT = r"(?m)^ \S.* \.\.\.$"
OWN_LESSON = """retrolife lesson 1
title: Mine
retrolife workspace 1
delta 1
size 1x1
edges open
target
O
end
text: Some words,
  and more.
task: Count.
goal: starts=140
"""


class Lessons(TerminalCase):
    def test_every_lesson_plays_through_on_the_smallest_usual_screen_and_is_remembered(self):
        terminal = self.open("learn", size=(80, 24))
        terminal.press("Enter")
        for lesson, steps in enumerate(KEYS, 1):
            count = len(steps)
            for number, keys in enumerate(steps[:-1], 1):
                terminal.wait(rf"lesson {lesson} \({number}/{count}\).*\n  (task|next) ")
                self.assertNotRegex(terminal.screen(), CUT_TEXT)
                if keys == "Esc":  # the search for an orphan, which no clock may limit
                    self.assertNotIn("left", terminal.wait(r"This orphan has [^\n]*")[0])
                terminal.press(*("Tab" if keys is None else keys).replace("Esc", "Escape").split())
                onward = rf"\({number + 1}/{count}\)"
                if not re.match(onward, terminal.wait(rf"{onward}|  done  Tab goes on")[0]):
                    terminal.press("Tab")
            terminal.wait(rf"\({count}/{count}\).*  done  Tab")
            self.assertNotRegex(terminal.screen(), CUT_TEXT)
            if lesson == 8:
                self.assertRegex(terminal.screen(), r"(?s)solver\s+(\d)\s+conflicts.* conflicts \1\n")
            terminal.press("Tab")
        terminal.wait("the last lesson")
        terminal.press("q")
        terminal.wait("ended 0")
        self.open("learn").wait_equal(lambda screen: screen.count(" done\n"), len(KEYS))
        self.run_program("forget", "--all", env={**os.environ, "XDG_STATE_HOME": str(self.folder / "state")})
        self.assertNotIn(" done\n", self.open("learn").wait("Challenge 1").string)

    def test_a_challenge_counts_the_wrong_cells_and_takes_no_help_from_a_search(self):
        terminal = self.open("learn", 15)
        terminal.type("jl jj l ")
        terminal.wait(r"\(2/2\)")
        terminal = self.open("learn", 16)
        terminal.type("jjl l l ")
        terminal.wait("4 cells of the target wrong, down from 5")
        terminal.type("uuu\n")
        terminal.wait(r"to be done by hand.*\(y/n\)")
        terminal.type("y")
        self.assertRegex(terminal.settle(), r"(?s)\(1/2\).* solved.*  task .*does not count")

    def test_leaving_the_solver_or_the_menu_for_a_moment_loses_nothing(self):
        terminal = self.open("learn", 7)
        terminal.type("W\t   q ")
        terminal.wait(r"\(4/7\).*edit must be undone first.*W watch")
        terminal.type("uW   ")
        terminal.wait(r"\(5/7\).*step 6")
        terminal.type("t?q")
        terminal.wait("Challenge 1")

    def test_the_last_lessons_animation_is_written_as_it_says(self):
        self.needs("gif")
        terminal = self.open("learn", 13)
        terminal.type('"I\n')
        terminal.wait(r"\(2/4\)")
        terminal.type(":animation\n\n")
        terminal.wait("Wrote words.gif")

    def test_the_orphan_is_not_broken_where_the_cursor_starts(self):
        terminal = self.open("learn", 10)
        terminal.press("Space")
        terminal.wait(r"\(2/3\).*no predecessor")

    def test_a_wrong_answer_does_not_pass_and_a_skipped_lesson_is_not_done(self):
        terminal = self.open("learn", 4)
        terminal.press("Space", "Left", "Space", "Right", "Right", "Space", "H")
        terminal.wait(r"\(1/3\).*  task .*three cells flips")
        terminal.press("Tab", "Tab", "t")
        terminal.wait("Lessons")
        self.assertNotIn(" done\n", terminal.screen())

    def test_a_skipped_task_is_named_in_the_list_until_it_is_done(self):
        terminal = self.open("learn", 3)
        terminal.type("nnn")
        terminal.wait(r"\(2/4\)")
        terminal.press("Tab")
        terminal.wait(r"\(3/4\)")
        terminal.type("++")
        terminal.wait(r"\(4/4\).*  next ")
        terminal.type("t")
        terminal.wait("skipped step 2: Make a guess, and then press c to count them")
        terminal = self.open("learn")
        terminal.wait("many pasts +1 skipped +step 2: Make a guess")
        terminal.type("jj\n\t")
        terminal.wait(r"\(2/4\)")
        terminal.type("c")
        terminal.wait(r"\(3/4\)")
        terminal.press("Tab")
        terminal.wait(r"\(4/4\).*  done ")
        self.open("learn").wait("many pasts +done\n")

    def test_a_key_that_would_spoil_a_step_is_not_offered_and_asks_first(self):
        terminal = self.open("learn", 1)
        before = terminal.settle()
        self.assertNotRegex(before.splitlines()[-1], "next chain|toggle|pin dead|delta")
        for keys in ["n", " ", "+", ":deeper delta\n"]:
            terminal.type(keys)
            terminal.wait(r"may not match the boards.*\(y/n\)")
            terminal.type("n")
            self.assertEqual(terminal.settle(), before)
        terminal.type("ny")
        terminal.wait("alternative 2")

    def test_shift_tab_puts_the_step_before_back_as_it_was(self):
        terminal = self.open("learn", 8)
        screens = []
        for number, key in enumerate(["Enter", "r", "r"], 1):
            screens.append(terminal.wait(rf"\({number}/\d+\)").string)
            terminal.press(key)
        for screen in reversed(screens):
            terminal.press("BTab")
            terminal.wait_equal(str, screen)
        terminal.press("BTab")
        terminal.wait("the lesson's first step")
        terminal.type("\nrr   \n\n   ")
        terminal.wait("Cell l must be dead: every other statement of learned clause 3")
        terminal.type(" ")
        terminal.wait("learned clause 2 forbids.*k is dead, or f, g or l is alive")
        terminal = self.open("learn", 4)
        terminal.press("Space", "Tab", "BTab")
        terminal.wait(r"\(1/3\)[^\n]*3 wrong.*  task ")

    def test_text_that_does_not_fit_is_marked_as_cut(self):
        self.open("learn", 9, size=(40, 12)).wait(CUT_TEXT)

    def test_skipping_a_task_performs_it_whatever_was_done_before(self):
        for lesson, statuses in [(5, ["solved", "impossible under pins", "impossible under pins", "solved"]),
                                 (10, ["no predecessor", "solved"])]:
            terminal = self.open("learn", lesson)
            for number, status in enumerate(statuses, 2):
                terminal.press(*(["Down", "v", "i"] if KEYS[lesson - 1][number - 2] else []), "Tab")
                terminal.wait(rf"\({number}/\d\)")
                self.assertIn(f" {status}", terminal.settle().splitlines()[0])

    def test_every_lesson_can_be_skipped_through_by_its_answers(self):
        for lesson, steps in enumerate(KEYS, 1):
            terminal = self.open("learn", lesson)
            for number in range(2, len(steps) + 1):
                terminal.press("Tab")
                self.assertNotIn("left undone", terminal.wait(rf"\({number}/\d+\).*")[0])

    def test_stored_lessons_of_each_version(self):
        terminal = self.open("learn", FIXTURES / "version-1.lesson")
        terminal.press("Tab", "Tab")
        terminal.wait(r"\(3/3\): Find a parent by hand.*left undone")
        terminal = self.open("learn", FIXTURES / "version-2.lesson")
        terminal.press("Tab", "Tab")
        terminal.wait(r"\(3/4\)[^\n]*impossible under pins")
        terminal = self.open("learn", FIXTURES / "version-2-watching.lesson")
        terminal.press("Tab")
        terminal.wait(r"\(2/2\).*a --> b.*Conflict: ")
        terminal = self.open("learn", FIXTURES / "version-3.lesson")
        terminal.type("vlljjd")
        terminal.wait(r"\(2/4\)")
        terminal.type("K")
        terminal.wait("  done  Tab")
        terminal.type("\t\nr")
        terminal.wait(r"\(4/4\).*Cell l must be alive")
        terminal = self.open("learn", FIXTURES / "version-3-orphan.lesson")
        terminal.press("Tab")
        terminal.wait("The end.* inspector ")

    def test_an_answer_cannot_write_a_file(self):
        lesson = OWN_LESSON + "answer: s Enter e Enter\ntext: The end.\n"
        terminal = self.open("learn", self.write("mine.txt", lesson))
        terminal.press("Tab")
        terminal.wait("The end")
        self.assertEqual(list(self.folder.glob("*.rl?")), [])

    def test_pinning_the_wrong_way_does_not_pass(self):
        terminal = self.open("learn", 5)
        terminal.press("a", "y")
        self.assertRegex(terminal.settle(), r"(?s)\(1/6\).*bksp restart")

    def test_solve_all_comes_to_its_end_within_a_lesson(self):
        terminal = self.open("learn", 3)
        terminal.press("b", "a")
        terminal.wait("Solved 1 of the 1 listed")

    def test_the_users_work_waits_during_a_lesson(self):
        terminal = self.open_solved(SAMPLE)
        terminal.press("d", "t", "Enter")
        terminal.wait("The rule, forwards.*next")
        terminal.press("Space", "y", "O")
        terminal.wait("A lesson keeps its own board")
        terminal.press("q")
        terminal.wait(r"test.csv  id 0 .*\(edited\).*1 pin")

    def test_a_teachers_own_file(self):
        terminal = self.open("learn", self.write("mine.txt", "\ufeff" + OWN_LESSON.replace("\n", "\r\n")))
        terminal.wait(": Mine.*Some words, and more.*task  Count")
        terminal.press("c")
        terminal.wait("  done ")
        for old, new, message in [("starts=", "strats=", 'mine.txt:13: "strats=140" is not a term'),
                                  ("goal: starts=140", "", "both a task and a goal"),
                                  ("  and", "and", "mine.txt:11: expected title:"),
                                  ("\nO\n", "\nOO\n", "mine.txt:8: expected row 1"),
                                  ("lesson 1", "lesson 4", "lessons of versions 1 to 3")]:
            self.assert_refused(["learn", self.write("mine.txt", OWN_LESSON.replace(old, new))], message)
        self.assert_refused(["learn", 21], "from 1 to 20", status=2)
