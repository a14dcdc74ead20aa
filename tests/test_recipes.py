"""The commands in docs/recipes.md."""

import os
import re
import subprocess

from support import RETROLIFE, ROOT, Case


class Recipes(Case):
    def test_every_recipe_in_the_docs(self):
        recipes = re.findall(r"```sh\n(.*?)```", (ROOT / "docs" / "recipes.md").read_text(), re.S)
        self.assertGreaterEqual(len(recipes), 6)
        path = os.path.dirname(RETROLIFE) + os.pathsep + os.environ["PATH"]
        for recipe in recipes:
            result = subprocess.run(["sh", "-ec", recipe], cwd=self.folder, capture_output=True, text=True,
                                    env={**os.environ, "PATH": path}, check=False)
            self.assertEqual(result.returncode, 0, recipe + result.stderr)
