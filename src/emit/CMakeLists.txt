upshade_part(emit upshade_core)
upshade_embed(upshade_emit template_files "${PROJECT_SOURCE_DIR}/templates" *.glsl *.hlsl *.wgsl webgpu/*)
