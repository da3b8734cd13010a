"""Swiss and knockout tournaments of ranked matches."""
