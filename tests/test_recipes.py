"""The commands in docs/recipes.md and docs/research.md."""

import os
import re
import subprocess

from support import RETROLIFE, ROOT, Case


class Recipes(Case):
    def test_every_recipe_in_the_docs(self):
        self.follow("recipes.md", 6)

    def test_every_job_for_research(self):
        self.follow("research.md", 5)

    def follow(self, page, least):
        recipes = re.findall(r"```sh\n(.*?)```", (ROOT / "docs" / page).read_text(), re.S)
        self.assertGreaterEqual(len(recipes), least)
        path = os.path.dirname(RETROLIFE) + os.pathsep + os.environ["PATH"]
        for recipe in recipes:
            result = subprocess.run(["sh", "-ec", recipe], cwd=self.folder, capture_output=True, text=True,
                                    env={**os.environ, "PATH": path}, check=False)
            self.assertEqual(result.returncode, 0, recipe + result.stderr)
            for line in re.findall(r"^# prints: (.*)", recipe, re.M):
                self.assertIn(line, (result.stdout + result.stderr).splitlines())
