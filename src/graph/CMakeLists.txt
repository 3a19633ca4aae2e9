upshade_part(graph upshade_core)
upshade_simd(sums_of_products.cpp)
