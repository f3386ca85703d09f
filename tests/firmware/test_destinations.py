"""Every destination names a scene, and every run a job, with the arguments that it takes."""

import ast
import importlib
import inspect
import re

import pytest

from support.static import SOURCES

DESTINATIONS = [
    (f"{path}:{node.lineno}", node.args[0].value, len(node.args) - 1)
    for path, source in SOURCES.items()
    for node in ast.walk(ast.parse(source))
    if isinstance(node, ast.Call)
    and getattr(node.func, "id", "") == "Go"
    and isinstance(node.args[0], ast.Constant)
]


def test_each_destination_fits_its_scene(switch_on):
    load = switch_on().handheld.module("bullcow.loader").load
    assert len(DESTINATIONS) > 40
    for where, scene, count in DESTINATIONS:
        try:
            inspect.signature(load(f"scenes.{scene}").enter).bind(*[None] * (count + 1))
        except (ImportError, TypeError) as error:
            pytest.fail(f"{where}: {error}")


def test_each_run_fits_its_job():
    runs = [
        node.args
        for source in SOURCES.values()
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call)
        and ast.unparse(node.func) in ("run", "self.run")
        and node.args[1:]
    ]
    assert len(runs) > 8
    for module, function, *arguments in runs:
        job = getattr(importlib.import_module(f"bullcow.{module.value}"), function.value)
        inspect.signature(job).bind(*arguments)


def test_only_modes_and_saves_compare_a_mode_s_name():
    comparing = re.compile(r"mode\.name (==|!=|in |not in )|isinstance\([\w.]*mode\b")
    found = [path for path, source in SOURCES.items() if comparing.search(source)]
    assert [path for path in found if not path.startswith(("modes/", "saves/"))] == []
