// New vectors may have another number of dimensions.
DROP INDEX kg_vectors IF EXISTS
