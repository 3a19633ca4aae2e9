#pragma once

// Include this before Highway's headers. It keeps the instruction sets few, since a file is
// compiled once for each, and leaves out those whose vectors cannot be put in arrays.
//
// Every instruction set must give the same bits. So no sum may depend on the number of lanes, and
// MulAdd, which only some of them fuse, is for exact products alone.
#define HWY_DISABLED_TARGETS                                                                       \
    (~(HWY_AVX3 | HWY_AVX2 | HWY_SSSE3 | HWY_NEON | HWY_EMU128 | HWY_SCALAR))
