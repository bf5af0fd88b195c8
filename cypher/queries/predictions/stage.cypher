// Keep one batch of a run's changes, as JSON, until all of them are in the graph.
CREATE (:KgPending {kg_id: randomUUID(), name: 'predictions to write', changes: $changes})
