"""Sources in, pages out: readers, spiders, normalisation, weak labels and loading."""
