upshade_part(read upshade_network)
