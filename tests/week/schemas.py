"""Values drawn from a schema of the OpenAPI file, leaning to the edges of what it allows."""

import re
from datetime import UTC, datetime, timedelta

from hypothesis import strategies as st

from tests.brain.server.spec import SPEC

TIMES = st.sampled_from(
    [
        "2027-03-02T09:00:00-05:00",
        "2027-03-14T02:30:00-05:00",
        "2026-01-01T00:00:00Z",
        "1970-01-01T00:00:00Z",
        "0001-01-01T00:00:00+23:59",
        "0002-01-01T00:00:00+23:59",
        "9998-12-31T23:59:59-23:59",
        "9999-12-31T23:59:59-23:59",
        (datetime.now(UTC) + timedelta(hours=1)).isoformat(),
    ]
)
DATES = st.sampled_from(["2027-03-02", "0001-01-01", "0002-01-01", "9998-12-31", "9999-12-31"])
TEXTS = st.one_of(
    st.sampled_from(
        [
            "a", "I love kestrels", "0123456789ab", "", " ", "\0", "'; --", '" OR *', "%s {0}",
            "../..", "🙂" * 100, "İß‮", "a\r\nb", "9" * 30, "²", "Europe/London",
            "FREQ=DAILY", "FREQ=SECONDLY", "FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30",
            "FREQ=DAILY;INTERVAL=0", "FREQ=WEEKLY;BYDAY=9MO", "FREQ=MONTHLY;INTERVAL=99999999",
        ]
    ),
    st.text(max_size=20),
)  # fmt: skip


def followed(node):
    if "$ref" not in node:
        return node
    kind, name = node["$ref"].split("/")[-2:]
    return SPEC["components"][kind][name]


def resolved(node):
    """With what it refers to merged in."""
    parts = [resolved(part) for part in node.get("allOf", ())]
    if "$ref" in node:
        parts.append(resolved(followed(node)))
    merged = {key: value for key, value in node.items() if key not in ("$ref", "allOf")}
    for part in parts:
        merged = part | merged | {
            "properties": part.get("properties", {}) | merged.get("properties", {}),
            "required": [*part.get("required", ()), *merged.get("required", ())],
        }  # fmt: skip
    return merged


def values(schema, names):
    """`names` is drawn from wherever an id may go."""
    if schema.get("$ref", "").endswith("/Name"):
        return names
    schema = resolved(schema)
    if "const" in schema:
        return st.just(schema["const"])
    if "enum" in schema:
        return st.sampled_from(schema["enum"])
    if "oneOf" in schema:
        return st.one_of([values(each, names) for each in schema["oneOf"]])
    kinds = schema.get("type", ["null", "integer", "string"])
    kinds = [kinds] if isinstance(kinds, str) else kinds
    return st.one_of([_of_kind(kind, schema, names) for kind in kinds])


def _of_kind(kind, schema, names):
    least, most = schema.get("minimum"), schema.get("maximum")
    match kind:
        case "null":
            return st.none()
        case "boolean":
            return st.booleans()
        case "integer":
            return st.sampled_from([least or 0, most or 2**64]) | st.integers(least, most)
        case "number":
            return st.floats(least, most, allow_nan=False, allow_infinity=False)
        case "array":
            items, fewest = values(schema.get("items", {}), names), schema.get("minItems", 0)
            return st.lists(items, min_size=fewest, max_size=min(schema.get("maxItems", 3), 3))
        case "object":
            return _objects(schema, names)
    if "format" in schema:
        return DATES if schema["format"] == "date" else TIMES
    if (pattern := schema.get("pattern", "")).startswith("^"):
        return st.from_regex(pattern, fullmatch=True)
    return (names | TEXTS).filter(lambda text: re.search(pattern, text))


def _objects(schema, names):
    if isinstance(others := schema.get("additionalProperties"), dict):
        keys = values({"type": "string"} | schema.get("propertyNames", {}), names)
        return st.dictionaries(keys, values(others, names), max_size=3)
    fields = {name: {} for name in schema.get("required", ())} | schema.get("properties", {})
    fields = {name: values(each, names) for name, each in fields.items()}
    required = {name: fields.pop(name) for name in dict.fromkeys(schema.get("required", ()))}
    return st.fixed_dictionaries(required, optional=fields)
