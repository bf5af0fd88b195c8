# The same server as `kg db start`, for those who prefer Docker:
#   export KG_NEO4J_PASSWORD=...  KG_NEO4J_URI=bolt://127.0.0.1:7687
#   docker compose up --wait
services:
  neo4j:
    image: neo4j:5.26.30-community
    ports:
      - "127.0.0.1:7474:7474"
      - "127.0.0.1:7687:7687"
    environment:
      NEO4J_AUTH: "neo4j/${KG_NEO4J_PASSWORD:?set KG_NEO4J_PASSWORD to 8 or more characters}"
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
      NEO4J_dbms_security_http__static__content__security__policy__header: >-
        default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval';
        connect-src 'self' ws://127.0.0.1:* ws://localhost:*; frame-ancestors 'none'
    volumes:
      - graph:/data
    healthcheck:
      test: ["CMD", "wget", "--quiet", "--spider", "http://localhost:7474"]
      interval: 5s
      retries: 30

volumes:
  graph:
