"""Node keys. They are hashes, since an index key over about 8 kB fails its whole transaction."""

import json
from hashlib import blake2b

ATTRIBUTE_ID_LENGTH = 16


def digest(*parts: object, size: int = 10) -> str:
    return blake2b(json.dumps(parts).encode(), digest_size=size).hexdigest()


def attribute_id(name: str) -> str:
    return digest("attribute", name, size=ATTRIBUTE_ID_LENGTH // 2)


def value_id(attribute: str, text: str) -> str:
    """Starts with the id of its attribute, so an index range holds one attribute's values."""
    return attribute + digest(attribute, text, size=8)


def type_id(key: str) -> str:
    return digest("type", key, size=8)
