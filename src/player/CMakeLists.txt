upshade_part(player upshade_gpu)
