upshade_part(targets upshade_codegen)
