upshade_part(hook upshade_base)
