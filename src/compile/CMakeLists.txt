upshade_part(compile upshade_plan)
