upshade_part(machine upshade_core)
