"""Names the string fields of a table, as a report does."""

from __future__ import annotations

from collections.abc import Iterator

from pyspark.sql.types import ArrayType, DataType, MapType, StructType

from pyspark_ext._columns import is_text


def text_paths(data_type: DataType, path: str, *, keys: bool) -> Iterator[str]:
    """Depth first, which is how the JVM numbers them. `keys` takes in those in a map's keys."""
    if is_text(data_type):
        yield path
    elif isinstance(data_type, StructType):
        for field in data_type:
            yield from text_paths(field.dataType, f"{path}.{field.name}", keys=keys)
    elif isinstance(data_type, ArrayType):
        yield from text_paths(data_type.elementType, f"{path}[]", keys=keys)
    elif isinstance(data_type, MapType):
        if keys:
            yield from text_paths(data_type.keyType, f"{path}[key]", keys=keys)
        yield from text_paths(data_type.valueType, f"{path}[value]", keys=keys)
