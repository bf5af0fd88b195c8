"""Entity linking: which entity of a catalogue a mention means, if any."""
