// Such as 5.26.30, 2025.06.0 or 5.27-aura.
CALL dbms.components() YIELD name, versions WHERE name = 'Neo4j Kernel'
RETURN versions[0] AS version
