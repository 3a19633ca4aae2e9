upshade_part(plan upshade_network)
