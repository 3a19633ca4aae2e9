upshade_part(machine upshade_graph)
