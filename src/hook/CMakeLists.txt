upshade_part(hook upshade_system)
