"""The jobs behind the commands, which join the graph to the numeric code."""
