// Runs after search/set_vectors.
CREATE VECTOR INDEX kg_vectors IF NOT EXISTS FOR (e:Entity) ON e.embedding
OPTIONS {indexConfig: {
  `vector.dimensions`: $dimensions, `vector.similarity_function`: 'cosine',
  `vector.quantization.enabled`: false
}};

CALL db.awaitIndex('kg_vectors', 86400);
