"""Finds where the functions, loops and branches of a Python solution are.

`crates/walk/src/outline.rs` describes the result, which `driver.py` adds to each
recording. `crates/instrument` does the same job for the other languages.

It must run on Python 3.8, the oldest that the command supports.
"""

from __future__ import annotations

import ast

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
LOOPS = (ast.For, ast.AsyncFor, ast.While)


def statements_in(tree: ast.AST) -> list[ast.stmt]:
    """All the statements in the order of the source, with `tree` itself if it is one."""
    statements = [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]
    return sorted(statements, key=lambda node: (node.lineno, node.col_offset))


def is_long_statement(statement: ast.stmt) -> bool:
    """Whether it takes several lines, and holds no other statement."""
    is_long = statement.lineno < statement.end_lineno
    return is_long and statements_in(statement) == [statement]


def is_named_lambda(statement: ast.stmt) -> bool:
    """Whether it has the form `name = lambda …`."""
    if not isinstance(statement, ast.Assign):
        return False
    has_name = isinstance(statement.targets[0], ast.Name)
    return has_name and isinstance(statement.value, ast.Lambda)


def outline_of(module: ast.Module) -> dict[str, list[object]]:
    outline = {"functions": [], "loops": [], "branches": [], "long_statements": []}
    for statement in statements_in(module):
        lines = [statement.lineno, statement.end_lineno]
        if isinstance(statement, FUNCTIONS):
            outline["functions"].append({"name": statement.name, "lines": lines})
        elif is_named_lambda(statement):
            outline["functions"].append(
                {"name": statement.targets[0].id, "lines": lines}
            )
        elif isinstance(statement, LOOPS):
            outline["loops"].append(lines)
        elif isinstance(statement, ast.If):
            condition = [statement.lineno, statement.test.end_lineno]
            outline["branches"].append({"lines": lines, "condition": condition})
        elif is_long_statement(statement):
            outline["long_statements"].append(lines)
    return outline
