"""One reader per input format. `ingest.sources` picks among them."""
