"""The sizes beyond which input is refused. docs/inputs.md lists them."""

MIB = 1024 * 1024

# Neo4j fails a whole transaction on an index key of about 8 kB; a character takes up to 4 bytes.
MAX_NAME_CHARS = 1_000
# One HTML page, wikitext article or line of a text file.
MAX_PAGE_BYTES = 16 * MIB
# A file that must be held whole: a workbook, JSON that is not one record a line.
MAX_WHOLE_FILE_BYTES = 256 * MIB
# One wikitext infobox or paragraph, less its references. The parser is slow on some long input.
MAX_PARSED_CHARS = 200_000
MAX_VALUES_PER_PAGE = 20_000
# A quoted CSV cell that runs on for longer has lost its closing quote.
MAX_LINES_PER_ROW = 1_000
MAX_SHEET_CELLS = 50_000_000
# A longer value is a text, whatever punctuation it holds.
MAX_LIST_CHARS = 2_000
# Wikitext templates and links inside one another.
MAX_NESTING = 40
# Layers of archives and compression around a file; a .tar.gz counts as two.
MAX_LAYERS = 5
# A file may unpack to this many times what has been read of it, or to the floor if that is more.
MAX_EXPANSION = 200
EXPANSION_FLOOR_BYTES = 64 * MIB
