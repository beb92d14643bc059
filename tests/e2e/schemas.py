"""Holds a reader to its schema: both must take or refuse the same documents."""

import copy
import json

import jsonschema
from harness import ROOT


def validator(name):
    schema = json.loads((ROOT / "schemas" / f"{name}.schema.json").read_text())
    return jsonschema.Draft202012Validator(schema)


def mutations(document, node=None, path=()):
    """The document with each value made too large or of a wrong type, or given an unknown key."""
    node = document if node is None else node
    if isinstance(node, dict):
        yield changed(document, (*path, "unheard_of"), 1)
    if isinstance(node, (dict, list)):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield from mutations(document, node[key], (*path, key))
    elif isinstance(node, (bool, str)):
        yield changed(document, path, 7.5)
    else:
        yield changed(document, path, 1_000_000)
        yield changed(document, path, True)


def changed(document, path, value):
    node = result = copy.deepcopy(document)
    for key in path[:-1]:
        node = node[key]
    node[path[-1]] = value
    return path, result


def assert_agree(case, stage, schema, document, name="in.json"):
    check = validator(schema)
    check.validate(document)
    for path, variant in [((), document), *mutations(document)]:
        case.write(name, json.dumps(variant))
        status = case.c64pack(stage, name, "-o", "out", status=None).returncode
        case.assertEqual(status, 0 if check.is_valid(variant) else 1, path)
