"""Holds a real response against the OpenAPI file."""

import re
from importlib.resources import files

import yaml
from jsonschema import Draft202012Validator

SPEC = yaml.safe_load(files("brain").joinpath("openapi.yaml").read_text())
OPERATIONS = {
    (method.upper(), path): operation
    for path, item in SPEC["paths"].items()
    for method, operation in item.items()
    if method != "parameters"
}
ERROR = SPEC["components"]["responses"]["Error"]


def documented(method, path, status):
    """The response as documented. Only an error may be undocumented for its route."""
    assert status != 500
    if status >= 400:
        return ERROR
    for (verb, template), operation in OPERATIONS.items():
        pattern = template.replace("{id}", "[^/]+").replace("{file}", r".+\.\w+")
        if verb == method and re.fullmatch(pattern, path.partition("?")[0]):
            response = operation["responses"][str(status)]
            shared = response.get("$ref", "").rpartition("/")[2]
            return SPEC["components"]["responses"][shared] if shared else response
    raise AssertionError(f"{method} {path} is not documented")


def check(method, path, status, media_type, values):
    content = documented(method, path, status).get("content")
    if content and "*/*" not in content and (schema := content[media_type].get("schema")):
        for value in values:
            validator(schema).validate(value)


def validator(schema):
    whole = schema | {"components": SPEC["components"]}
    return Draft202012Validator(whole, format_checker=Draft202012Validator.FORMAT_CHECKER)
