"""JupyterLab's settings: a new notebook starts with the book's blank one."""

import os
import warnings
from pathlib import Path
from typing import Any

import nbformat


def say_how_to_start(
    model: dict[str, Any], path: str, contents_manager: Any, **_: Any
) -> None:
    blank = Path(os.environ["PERFECT_PLAY_BLANK"])
    is_empty = model["type"] == "notebook" and not model["content"].get("cells")
    is_new = not Path(contents_manager.root_dir, path.strip("/")).exists()
    if is_empty and is_new and blank.exists():
        model["content"] = nbformat.reads(blank.read_text("utf-8"), as_version=4)


# Jupyter applies this file twice, and would warn of the second time.
warnings.filterwarnings("ignore", "Overriding existing pre_save_hook")
get_config().ContentsManager.pre_save_hook = say_how_to_start  # noqa: F821
