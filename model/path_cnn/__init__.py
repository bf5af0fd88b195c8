"""Path-CNN: a convolution over the paths between an entity and a type."""
