import shutil

import pytest

from game.content.scenarios import load_scenario
from game.editor import saving, tree
from game.folders import SCENARIOS
from tests.editor.editing import ToolDriver


@pytest.mark.parametrize("name", ["tutorial-skirmish", "tutorial-skirmish-2", "tutorial-adventure"])
def test_a_tutorial_keeps_its_lessons_through_an_edit_and_a_save(tmp_path, name):
    file = shutil.copy(SCENARIOS / f"{name}.yaml", tmp_path / "mine.yaml")
    driver = ToolDriver.on(file)
    driver.document.edit("", tree.put(driver.data, ("lessons", 0, "title"), "Hello"))
    saving.save_document(driver.document)
    first, *others = load_scenario(file).lessons
    assert first.title == "Hello" and others == list(load_scenario(name).lessons[1:])


def test_a_copy_of_a_tutorial_names_its_shipped_pack_and_no_path_into_the_installation(tmp_path):
    saving.save_document(ToolDriver.on("tutorial-adventure").document, file := tmp_path / "mine.yaml")
    assert "content: [first-steps]" in file.read_text("utf-8")
    assert "march-axe" in load_scenario(file, strict=True).library.treasures
