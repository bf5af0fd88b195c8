"""Node keys. They are hashes, since an index key over about 8 kB fails its whole transaction."""

import json
from hashlib import blake2b
from json.encoder import encode_basestring_ascii

ATTRIBUTE_ID_LENGTH = 16
SOURCE_ID_LENGTH = 12
# A fact's place on its value's ring is the value's id and this much of the entity's.
RING_SUFFIX_LENGTH = 8


def digest(*parts: object, size: int = 10) -> str:
    return blake2b(json.dumps(parts).encode(), digest_size=size).hexdigest()


def text_digest(text: str) -> str:
    """Quicker than `digest` for one long text."""
    return blake2b(text.encode(errors="surrogatepass"), digest_size=8).hexdigest()


def attribute_id(name: str) -> str:
    return digest("attribute", name, size=ATTRIBUTE_ID_LENGTH // 2)


def value_id(attribute: str, text: str) -> str:
    """Starts with the id of its attribute, so an index range holds one attribute's values."""
    # What `digest(attribute, text)` hashes, written out because it is done for every fact.
    spelt = f'["{attribute}", {encode_basestring_ascii(text)}]'
    return attribute + blake2b(spelt.encode(), digest_size=8).hexdigest()


def type_id(key: str) -> str:
    return digest("type", key, size=8)
