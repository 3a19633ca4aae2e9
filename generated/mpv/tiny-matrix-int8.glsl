// Model: tiny (2x, luma)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.2.0 with --math matrix-int8 --gpu nvidia --matrix-shape 16x16x32 --subgroup 32 --shared-memory 48 --when 1.3
//
// Trained on generated drawings and on: Pepper&Carrot by David Revoy (CC BY 4.0); photographs by Aitzol Berasategi, Trevor "Freespace", Abhishek Mudgal and Jakub Mede (CC BY 4.0) and Clemens Engelhardt (CC0); art by Deji, Mugenjohncel and the Ren'Py authors (MIT) and by Asmo Arael for GDQuest (MIT); Budgie backgrounds, libjxl test data and the GB82 image set (CC0); the Open Clip Art Library (public domain). Training: models/train.py teacher --pictures DIR --hold-out 4 --drawings 300 --steps 30000 && models/train.py tiny --pictures DIR --hold-out 4 --drawings 300 --steps 100000
//
// Needs mpv 0.41 or later with gpu-api=vulkan, and a GPU by NVIDIA with matrix units.
// It does nothing on Android and spoils the picture in IINA: there, take the fragment file.
// Anywhere else, take the fp16 file.

//!TEXTURE upf998b9e9_table
//!SIZE 164 1
//!FORMAT rgba32f
//!FILTER NEAREST
e194d637e5b41c38c6ce9f3891bc87384ba8a5388e553a380ad9eb379f098338a9fd453fb1209d3e99cfc53ff1a1843f92b4eb3eb3cab23ff0d9973fd244613f5d28e337fcc12a3863d4583860b5233806ba3e38175e403875da703845cd3f38fb3c843fea7b5c3f34f1973fff07433e2e78bc3fac0b0d3f50d2993face7913ee0634738d919403884161738bc026c3834b55538738157388cc982388bda53388627b63f434fcf3fa8f5a73f9bf9103f0299de3f6baf83bcce227a3ffd8bac3fe91a793835878a38b3ada838a71713389b478938ef647838a1856b38e9d1423877a9ae3f91173640d0cdba3fdb42203f659f2d405dfb1a4093a4903fcaac1440e29f723769946f37ad3f6537a2b2c4370ad601bdf4e7d4bc520b9dbcc0b3b6bb5b01dd2419fa9c87fc00658202056d01fd008585ff016802f7106f9204007d01c4f2a8bb0aef7b1911038180fc008007f8007d0310048400ff01732a0f027c034cfb672304fea28804fe6c870800838f05038084fff78c0a12079dbafefd888137bbc501090d670d17047e08ce0a7201030c8480d6f9910d7747820af3027f01fdd4958efff97e0601f9880105f88880fffb820105027e06f0eb82060104800007c979a2f1057383f30b8c80ec0e9801010380810af58a07242c9d8bfd01838264e6d4722415b111f904aa9a00097988faff750108015c16e118a4b61103f784dfb3a3b7bedd611104fe821509f8840df0048003eaff7d1714f77f4502fa798b77e49259072777a5ff20f7001dfb877702f86b8afe0579672b121dbf04027b06d7b8d6e4682645a7011f798e0d0882a377f97910f40b8e0215569c2809ffa203ed3d7d88f8f47696fd157c10fce47b0e01f9810302f97d89ea937acffffa80840acfa2a7e3069e14fd1b7089faf37e0cf9027f0203f97f01fd199219f801880223ee7b1cf32a5a1e00f1898703fd938cfc027d0206017421f3178b9015fe8a05eef78e88f1f1868901077f040300820aff00800905fb7f8200197d1900f9838c18d47134e06e7cf700e685800f24838b1c0a8cacf3777e86f8f0969106af8b9dfecd868e0d0e9d9ffcfc8405fb0a7e8b01f28282fe1094071a1d6d2d00148483f9e2791afd118b8d00d47a0d01f3820601037d0d01098385f23484a4010d8080fdd69196ee1c6e1f04fb87800100820802fa7904ffff790401247a82fe00850000f75581f35247140f05ac8300eeab9afe0f7404f7ff7309000e8d0ee70b91820d117c193ae27922eafa85970e117e81fcf073810102760ff5f1790239fe7019f8d9b49aef13c38b08fb9780fcce5f95f70f8e8f08ee918e03fb4e11e3f76e9e4b247c3dff0c802558ef729b32309b8dc315838ed8066c1503f5760b203c921614dc8e06ffe88e02031a750c0b166013010489010df1838b002e7985fc0e8785f8f977b6d8e586ca0bee888729eb8e19fff27c8ef813730a1b0d8136fe018b25d802ac8dd8e74b990804878413e29e810efc799df4fe49200af78404cf12679f27056a094b4a5d78ee0e7f8aca165b991b0e940bef0b5e1df9007c8e070a84414ad55d8b12376d24e51af7a60ad2c377fce77b3c2b25a6a5f70677c0f6cb6a03b3136f6b076b2414551624251db9381977286c04ca77b4bf0607dd082977294601198c9103057990eb016689ca3a8d140b18959008a98e8501ee7489d1067e97fc08a203e3e9e9ba18e06b2a09d16c9bea3a8741fa0a90aaf9776582081da30ef126980dbd05858101f5760c19246f0afbfc7592f60b8d800eea808ea015990ff2e45491ff054b19f9048a81f6cda3920a1c7a0df9e5a58b05148200f6ed7c1601129b77fae89001dd065092d1095e29fe02949167f4699d20ed8b07c9e37b0ff3e49aa004038110052a750d030c5c8c0d0b4c0efef4c68ff309868e0a015b8747297a0725fb780311197fae1210788500f083072e118c07f6e08a1ae8f5788af9148fb5feef8e8bfc317b230a12948803f5b295fce87c2106f19089fb0e7d0fedfb768bd532bc2efe026e05d018a31c01077a02f232a10900ed6193f1e1918df8ff8105ace1ab990bf99103eaefb08df7008506b4e69594000d6d82e81a830d0f097f081a2ada2e3f0378099a0a972b210b820d1d13861a36f35aa0d51da80709f5668501dd5997d7e3a107ce0fa0b2fdf4718411135c9015095813d7068d9805fe7997ea20861728fd940f0006922cfdf87c87000980990dfe779adaf78011fa076f0e05fe9202f7009f86ff1a6dba010e7a040703819ef8e56b1f011f8d86f4088407d7f8a13a19e8698ff90f6f10f20573080d47d92008db688efbfb6584e8faa3052a1a9e0c06147c0af6ec8d0c0efb9889c3c4a6be1a1d8019f615448577e79626af778d57570c9e0d36096c780501bb28b2899b0d0e36cd821f0dc00a00ffd682d22c3fc1dcec93a60ccc7b27773a781f016d8e2e89c4bca308ef5939ec148702e3e87ac83d077a9e1c276252080d7e022248728eecda9d0ae6f9821d080d74861c2b952804c5b677f1b58d0f04ee7f0210dd6bcb183d8e9a2d068e0801078d060e16938707027d93fafb981c00fb7781eeed95b105088591fef8882dfb037e82f5ef710d06ff870afc0593850800768cee2e66a3fdf291040b02a826e9069e0e1e2d4f16f9f68b04d8e39281fb01818b051e8d2d13089f34df56f72ae700801a29d544aefef87c06da139f82f3008a0bf5f68e040df2798d9eaacccfe9057f1807176dc0f3f77c85feb098a906ef791319377d8ed9409323c01d8229fe088904f2117f40100884a4f93b7cb1fdf5780e0df075caeb099e2b12e8918eefe5709925f4871a04ff7d8cfe007c8814f77caa0ef8801c03008b01f9fc80be0f06854215178619fa098081f9fa7c01feef781a04e8931efa096c1ff6168f0de802848c0ef08387ebfc808901038683f6f87aa129db8d800bf88823f70f8288f92d7f8802f4716a020598450bf787a7f31f8f0c1514594afbed6536eb1c8934f9077f89f9017c08e2007c8cf9007c87081b8495180d7a07f4f27b96fd068196fdf18980fb0c7c86fef37e86fdfc8802f2018011f810812a01f4830802e67995e5f9f7461ef209a005f77d0609007c0308fb6633f908590cffdb6baf40d67b5f18135d1802fe7f050912768e01fd8406ffe48822eee977832c0c8827372c501b66f17a19ed2fa1833506f73eb5e77f2e0489924bfdca09af6df372e6b5cc9e3fea2f3f8c58059982eae5471b77163e8d4c532360675b8708bf773e9b6acc887600277f1feb027906ee056716f5127d15f72b6e1422498d04120e8a96dff96c87f7db820bfe207f8907447b050ef98b1dfa09858e03e879a002b9868ef43b7695f803899ffcfe7a1ffb007a8502057483fc0e7b14fc01908aed00d41a25030993fefc7c07f8ff7e03fef48180fafe830af4f87d8502fe8e820903720df4e47b8b0a276cabf8078f220a0981aa160849b120213597e5078e42032575533268b18d060f808ffa08840802ff7d85fe078280170b6f86f9f26f071c06748e152669840af48c88fa1f7417fd14878609e98ca1385a881900197520022d8180f7307920fff37b0100117e0103fe8082fee67b8300197503051b8903fd088381062682008975942bfbfa932a01ff0e2713f47c78d9f59b87e8f11e78e977998d31ec8092

//!DESC tiny matrix-int8: pass 1 of 6
//!HOOK LUMA
//!BIND LUMA
//!SAVE upf998b9e9_pass1
//!COMPUTE 8 18 128 1
//!WIDTH LUMA.w 1 *
//!HEIGHT LUMA.h 1 *
//!COMPONENTS 4
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
// Mesa's OpenGL refuses an extension line here, so OpenGL computes in fp32. A libplacebo that is
// built with glslang alone does not define VULKAN.
#if (defined(VULKAN) || defined(GL_EXT_spirv_intrinsics)) && defined(GL_EXT_shader_explicit_arithmetic_types_float16)
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : enable
#define real4 f16vec4
#define real4x4 f16mat4
#define widen(words) f16vec4(unpackFloat2x16((words).x), unpackFloat2x16((words).y))
#define widen_swapped(words) widen(words >> 16 | words << 16)
uvec2 narrow(real4 v) { return uvec2(packFloat2x16(v.xy), packFloat2x16(v.zw)); }
#else
#define real4 vec4
#define real4x4 mat4
#define widen(words) vec4(unpackHalf2x16((words).x), unpackHalf2x16((words).y))
#define widen_swapped(words) widen(words).yxwz
uvec2 narrow(real4 v) { return uvec2(packHalf2x16(v.xy), packHalf2x16(v.zw)); }
#endif

#if defined(VULKAN) || defined(GL_EXT_spirv_intrinsics)
#extension GL_EXT_control_flow_attributes : enable
#define ROLLED [[dont_unroll]]
#define UNROLLED [[unroll]]
#else
#define ROLLED
#define UNROLLED
#endif
#define float2 vec2
#define float3 vec3
#define float4 vec4
#define inside(pixel) (all(greaterThanEqual(pixel, ivec2(0))) && all(lessThan(pixel, size)))
// Signed / and % take a dozen instructions. These are exact for the small counts within a tile.
#define quotient(i, n) ((i) * ((1 << 22) / (n) + 1) >> 22)
#define remainder(i, n) ((i) - quotient(i, n) * (n))

// A workgroup keeps 8x18 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 8x18 pixels, whose border spoils as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[296];
#define cell(i) tile[i]
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 0) * 37 + (offset.y + 0) * 2; }

shared uint source_tile[200];

// The plane may be stored rotated or flipped.
vec4 sample_source(vec2 at) { return LUMA_tex(LUMA_map(vec2(-0.5)) + LUMA_rot * at * LUMA_pt); }
float source_at(vec2 at) {
	vec4 rgb = sample_source(at);
	return rgb.r;
}
float source(ivec2 pixel) { return source_at(vec2(pixel) + 0.5); }
// Bilinear by hand: some texture units filter 8-bit video with 8-bit precision.
float source_between(vec2 at) {
	vec2 texel = LUMA_map(vec2(-0.5)) * LUMA_size + LUMA_rot * at - 0.5;
	vec2 corner = (floor(texel) + 1.0) * LUMA_pt, f = texel - floor(texel);
	vec4 weights = vec4(1.0 - f.x, f.x, f.x, 1.0 - f.x) * vec4(f.y, f.y, 1.0 - f.y, 1.0 - f.y);
	vec3 rgb = LUMA_mul * vec3(dot(weights, textureGather(LUMA_raw, corner, 0)),
		dot(weights, textureGather(LUMA_raw, corner, 1)), dot(weights, textureGather(LUMA_raw, corner, 2)));
	return rgb.r;
}

// From 0..1. An offset of 1.5 * 2^23 leaves the rounded value in the low bits.
uint to_bytes(vec4 v) {
	uvec4 bits = floatBitsToUint(v * 238.0 + 12582793.0);
	return (bits.x & 255u) | (bits.y & 255u) << 8 | (bits.z & 255u) << 16 | bits.w << 24;
}
// Textures keep only normal halves intact, so each pair of bytes travels as one.
uvec2 flip_negatives(uvec2 words) { return words ^ (words >> 15 & 0x00010001u) * 0x7F00u; }
uvec2 bytes_to_plane(uvec2 words) { return flip_negatives(words) + 0x04000400u; }
uvec2 plane_to_bytes(uvec2 words) { return flip_negatives(words - 0x04000400u); }

void write_plane(int plane, ivec2 pixel, ivec2 size, uvec2 words) {
	imageStore(out_image, pixel + size * ivec2(plane % 1, plane / 1), vec4(widen(words)));
}
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_shader_subgroup_basic : require
#define HalfPixels coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA>
#define HalfWeights coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseB>
#define HalfSums coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>
#define FloatSums coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>
// A driver chooses the subgroups' size for each pass anew. A pass that gets another one, or reads
// from such a pass, marks its first texel, and the last then shows the picture as it is.
#define other_subgroups(threads) (gl_SubgroupSize != 32u || gl_NumSubgroups != uint(threads / 32))
#define SPOILT 0xFBFFFBFFu
#extension GL_EXT_shader_explicit_arithmetic_types_int8 : require
#define BytePixels coopmat<int8_t, gl_ScopeSubgroup, 16, 32, gl_MatrixUseA>
#define ByteWeights coopmat<int8_t, gl_ScopeSubgroup, 32, 16, gl_MatrixUseB>
#define IntSums coopmat<int, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>
// From 0..1. An offset of 1536 leaves the rounded value in a half's low byte.
HalfSums merge_bytes(HalfSums even, HalfSums odd) {
	UNROLLED for (int e = 0; e < even.length(); e += 2) {
		uint low = packFloat2x16(fma(f16vec2(even[e], even[e + 1]), f16vec2(238), f16vec2(1417)));
		uint high = packFloat2x16(fma(f16vec2(odd[e], odd[e + 1]), f16vec2(238), f16vec2(1417)));
		f16vec2 pairs = unpackFloat2x16((low & 0x00FF00FFu) | (high << 8 & 0xFF00FF00u));
		even[e] = pairs.x;
		even[e + 1] = pairs.y;
	}
	return even;
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = imageSize(out_image) / ivec2(1, 1);
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(8, 18);

	// layers[0]: 3x3 convolution, 1 to 8 channels, in fp16
	// Load the picture.
	UNROLLED for (int n = 0; n < 2; n++) {
		int i = min(thread + n * 128, 199);
		ivec2 offset = ivec2(remainder(i, 10), quotient(i, 10)) - 1;
		ivec2 pixel = origin + offset;
		float value = source(clamp(pixel, ivec2(0), size - 1));
		source_tile[i] = narrow(real4(float4(value))).x;
	}
	barrier();
	// A thread computes a pixel: sumN holds channels 4N to 4N + 3.
	for (int n = 0; n < 2; n++) {
		int i = thread + n * 128;
		if (i < 144) {
			ivec2 offset = ivec2((i & 7), (i >> 3));
			ivec2 pixel = origin + offset;
			int corner = (offset.y + 0) * 10 + offset.x + 0;
			real4 x;
			real4 sum0 = real4(0.0);
			real4 sum1 = real4(0.0);
			x = real4(widen(uvec2(source_tile[corner])));
			sum0 = fma(real4(-0.18945312, -1.265625, 0.017578125, 0.0703125), x, sum0);
			sum1 = fma(real4(-0.015625, -0.5527344, 0.3486328, 0.28027344), x, sum1);
			x = real4(widen(uvec2(source_tile[corner + 1])));
			sum0 = fma(real4(0.31640625, 0.037109375, -0.095703125, 0.078125), x, sum0);
			sum1 = fma(real4(-0.04296875, -0.17578125, -0.9296875, 0.34375), x, sum1);
			x = real4(widen(uvec2(source_tile[corner + 2])));
			sum0 = fma(real4(0.125, -0.001953125, -0.005859375, 0.001953125), x, sum0);
			sum1 = fma(real4(0.037109375, 0.22167969, -0.44335938, -0.13964844), x, sum1);
			x = real4(widen(uvec2(source_tile[corner + 10])));
			sum0 = fma(real4(-0.1640625, 1.3691406, -0.04296875, -1.3066406), x, sum0);
			sum1 = fma(real4(-0.107421875, -0.64746094, 0.27148438, 0.67089844), x, sum1);
			x = real4(widen(uvec2(source_tile[corner + 11])));
			sum0 = fma(real4(-1.1152344, -0.0703125, 1.4160156, 1.3105469), x, sum0);
			sum1 = fma(real4(1.4746094, 0.7763672, 0.6230469, -0.8847656), x, sum1);
			x = real4(widen(uvec2(source_tile[corner + 12])));
			sum0 = fma(real4(0.3828125, 0.01171875, -0.02734375, -0.076171875), x, sum0);
			sum1 = fma(real4(-1.3085938, 0.24414062, -0.091796875, 0.036132812), x, sum1);
			x = real4(widen(uvec2(source_tile[corner + 20])));
			sum0 = fma(real4(0.8691406, -0.06640625, -0.025390625, -0.001953125), x, sum0);
			sum1 = fma(real4(0.046875, 0.3232422, -0.07324219, -0.2109375), x, sum1);
			x = real4(widen(uvec2(source_tile[corner + 21])));
			sum0 = fma(real4(-0.14453125, 0.00390625, -1.3203125, -0.1015625), x, sum0);
			sum1 = fma(real4(-0.140625, 0.022460938, 0.10644531, -0.47460938), x, sum1);
			x = real4(widen(uvec2(source_tile[corner + 22])));
			sum0 = fma(real4(-0.080078125, -0.017578125, 0.083984375, 0.025390625), x, sum0);
			sum1 = fma(real4(0.056640625, -0.21191406, 0.18847656, 0.37890625), x, sum1);
			sum0 = sum0 + real4(0.016799927, 0.02520752, 0.021011353, 0.016799927);
			sum0 = clamp(sum0, real4(0.0), real4(1.0));
			sum1 = sum1 + real4(0.042022705, 0.03781128, 0.0, 0.02520752);
			sum1 = clamp(sum1, real4(0.0), real4(1.0));
			set_cell(cell_at(offset), uvec4(to_bytes(float4(sum0)), to_bytes(float4(sum1)), 0u, 0u));
			set_cell(cell_at(offset) + 1, uvec4(0u, 0u, 0u, 0u));
		}
	}

	// Saved for a later pass
	barrier();
	for (int n = 0; n < 2; n++) {
		int i = thread + n * 128;
		if (i < 144) {
			int square = i >> 2;
			ivec2 offset = ivec2((square & 3), (square >> 2)) * 2 + (ivec2(i, i >> 1) & ivec2(1));
			ivec2 pixel = origin + offset;
			if (inside(pixel)) {
				uvec4 out0 = cell(cell_at(offset));
				write_plane(0, pixel, size, bytes_to_plane(out0.xy));
			}
		}
	}

	// The thread that wrote the first texel marks it if it is spoilt
	if (thread == 0 && origin == ivec2(0)) {
		bool spoilt = other_subgroups(128);
		if (spoilt) { write_plane(0, ivec2(0), size, uvec2(SPOILT)); }
	}
}

//!DESC tiny matrix-int8: pass 2 of 6
//!HOOK LUMA
//!BIND upf998b9e9_table
//!BIND upf998b9e9_pass1
//!SAVE upf998b9e9_pass2
//!COMPUTE 16 40 128 1
//!WIDTH LUMA.w 1 *
//!HEIGHT LUMA.h 1 *
//!COMPONENTS 4
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
// Mesa's OpenGL refuses an extension line here, so OpenGL computes in fp32. A libplacebo that is
// built with glslang alone does not define VULKAN.
#if (defined(VULKAN) || defined(GL_EXT_spirv_intrinsics)) && defined(GL_EXT_shader_explicit_arithmetic_types_float16)
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : enable
#define real4 f16vec4
#define real4x4 f16mat4
#define widen(words) f16vec4(unpackFloat2x16((words).x), unpackFloat2x16((words).y))
#define widen_swapped(words) widen(words >> 16 | words << 16)
uvec2 narrow(real4 v) { return uvec2(packFloat2x16(v.xy), packFloat2x16(v.zw)); }
#else
#define real4 vec4
#define real4x4 mat4
#define widen(words) vec4(unpackHalf2x16((words).x), unpackHalf2x16((words).y))
#define widen_swapped(words) widen(words).yxwz
uvec2 narrow(real4 v) { return uvec2(packHalf2x16(v.xy), packHalf2x16(v.zw)); }
#endif

#if defined(VULKAN) || defined(GL_EXT_spirv_intrinsics)
#extension GL_EXT_control_flow_attributes : enable
#define ROLLED [[dont_unroll]]
#define UNROLLED [[unroll]]
#else
#define ROLLED
#define UNROLLED
#endif
#define float2 vec2
#define float3 vec3
#define float4 vec4
#define inside(pixel) (all(greaterThanEqual(pixel, ivec2(0))) && all(lessThan(pixel, size)))
// Signed / and % take a dozen instructions. These are exact for the small counts within a tile.
#define quotient(i, n) ((i) * ((1 << 22) / (n) + 1) >> 22)
#define remainder(i, n) ((i) - quotient(i, n) * (n))

// A workgroup keeps 16x40 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 16x40 pixels, whose border spoils as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[1336];
#define cell(i) tile[i]
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 0) * 81 + (offset.y + 0) * 2; }

// Words are stored with one added to their exponent, so that none is a denormal or a NaN.
uvec4 table_cell(int i) {
	return floatBitsToUint(texelFetch(upf998b9e9_table, ivec2(i & 1023, i >> 10), 0)) - 0x00800000u;
}
uvec4 table_bytes(int i) {
	uvec4 words = table_cell(i);
	return words ^ (words >> 31) * 0x7F000000u;
}
#define constant_at(i) uintBitsToFloat(cell(i))

// This spelling of the dot product also compiles with older glslang.
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(extensions = ["SPV_KHR_integer_dot_product"], capabilities = [6019, 6018], id = 4450)
int dot_bytes(uint a, uint b, spirv_literal int format);
#define mac8(sum, w, v) (sum + ivec4(dot_bytes(v, w.x, 0), dot_bytes(v, w.y, 0), dot_bytes(v, w.z, 0), dot_bytes(v, w.w, 0)))

// From 0..1. An offset of 1.5 * 2^23 leaves the rounded value in the low bits.
uint to_bytes(vec4 v) {
	uvec4 bits = floatBitsToUint(v * 238.0 + 12582793.0);
	return (bits.x & 255u) | (bits.y & 255u) << 8 | (bits.z & 255u) << 16 | bits.w << 24;
}
// Textures keep only normal halves intact, so each pair of bytes travels as one.
uvec2 flip_negatives(uvec2 words) { return words ^ (words >> 15 & 0x00010001u) * 0x7F00u; }
uvec2 bytes_to_plane(uvec2 words) { return flip_negatives(words) + 0x04000400u; }
uvec2 plane_to_bytes(uvec2 words) { return flip_negatives(words - 0x04000400u); }

void write_plane(int plane, ivec2 pixel, ivec2 size, uvec2 words) {
	imageStore(out_image, pixel + size * ivec2(plane % 1, plane / 1), vec4(widen(words)));
}
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_shader_subgroup_basic : require
#define HalfPixels coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA>
#define HalfWeights coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseB>
#define HalfSums coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>
#define FloatSums coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>
// A driver chooses the subgroups' size for each pass anew. A pass that gets another one, or reads
// from such a pass, marks its first texel, and the last then shows the picture as it is.
#define other_subgroups(threads) (gl_SubgroupSize != 32u || gl_NumSubgroups != uint(threads / 32))
#define SPOILT 0xFBFFFBFFu
#extension GL_EXT_shader_explicit_arithmetic_types_int8 : require
#define BytePixels coopmat<int8_t, gl_ScopeSubgroup, 16, 32, gl_MatrixUseA>
#define ByteWeights coopmat<int8_t, gl_ScopeSubgroup, 32, 16, gl_MatrixUseB>
#define IntSums coopmat<int, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>
// From 0..1. An offset of 1536 leaves the rounded value in a half's low byte.
HalfSums merge_bytes(HalfSums even, HalfSums odd) {
	UNROLLED for (int e = 0; e < even.length(); e += 2) {
		uint low = packFloat2x16(fma(f16vec2(even[e], even[e + 1]), f16vec2(238), f16vec2(1417)));
		uint high = packFloat2x16(fma(f16vec2(odd[e], odd[e + 1]), f16vec2(238), f16vec2(1417)));
		f16vec2 pairs = unpackFloat2x16((low & 0x00FF00FFu) | (high << 8 & 0xFF00FF00u));
		even[e] = pairs.x;
		even[e + 1] = pairs.y;
	}
	return even;
}
uvec2 read_0(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(upf998b9e9_pass1_raw, pixel + size * ivec2(plane % 1, plane / 1), 0);
	return narrow(real4(v));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = imageSize(out_image) / ivec2(1, 1);
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(16, 40);

	// Biases and other per-channel constants
	for (int n = 0; n < 1; n++) {
		int i = thread + n * 128;
		if (i < 4) {
			set_cell(1296 + i, table_cell(i));
		}
	}

	// layers[2]: 3x3 convolution, 8 to 8 channels, in int8
	{
		// A thread computes 1x5 pixels of 8 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = (thread >> 4);
		int group = (team >> 3);
		ivec2 offset = ivec2((thread & 15), (team & 7) * 5);
		ivec4 sum0_0 = ivec4(0);
		ivec4 sum0_1 = ivec4(0);
		ivec4 sum1_0 = ivec4(0);
		ivec4 sum1_1 = ivec4(0);
		ivec4 sum2_0 = ivec4(0);
		ivec4 sum2_1 = ivec4(0);
		ivec4 sum3_0 = ivec4(0);
		ivec4 sum3_1 = ivec4(0);
		ivec4 sum4_0 = ivec4(0);
		ivec4 sum4_1 = ivec4(0);
		// The weights pass from the table through shared memory, a stage at a time.
		{
			uvec4 next0 = table_bytes(18 + min(thread, 35));
			ROLLED for (int stage = 0; stage < 1; stage++) {
				if (thread < 36) { set_cell(1300 + thread, next0); }
				barrier();
				if (thread < 128) {
					ROLLED for (int part = 0; part < 3; part++) {
						int turn = stage * 3 + part;
						int weights = 1300 + part * 12;
						// A turn is one column of the kernel, over 8 input channels.
						int unit = quotient(turn, 3);
						ivec2 top = origin + offset + ivec2(remainder(turn, 3), 0) - 1;
						uvec4 in0 = uvec4(plane_to_bytes(read_0(2 * unit, clamp(top + ivec2(0, 0), ivec2(0), size - 1), size)), uvec2(0u));
						uvec4 in1 = uvec4(plane_to_bytes(read_0(2 * unit, clamp(top + ivec2(0, 1), ivec2(0), size - 1), size)), uvec2(0u));
						uvec4 in2 = uvec4(plane_to_bytes(read_0(2 * unit, clamp(top + ivec2(0, 2), ivec2(0), size - 1), size)), uvec2(0u));
						uvec4 in3 = uvec4(plane_to_bytes(read_0(2 * unit, clamp(top + ivec2(0, 3), ivec2(0), size - 1), size)), uvec2(0u));
						uvec4 in4 = uvec4(plane_to_bytes(read_0(2 * unit, clamp(top + ivec2(0, 4), ivec2(0), size - 1), size)), uvec2(0u));
						uvec4 in5 = uvec4(plane_to_bytes(read_0(2 * unit, clamp(top + ivec2(0, 5), ivec2(0), size - 1), size)), uvec2(0u));
						uvec4 in6 = uvec4(plane_to_bytes(read_0(2 * unit, clamp(top + ivec2(0, 6), ivec2(0), size - 1), size)), uvec2(0u));
						int blocks = weights + group * 12;
						uvec4 w;
						uint x0_0 = in0.x;
						uint x0_1 = in0.y;
						uint x1_0 = in1.x;
						uint x1_1 = in1.y;
						uint x2_0 = in2.x;
						uint x2_1 = in2.y;
						uint x3_0 = in3.x;
						uint x3_1 = in3.y;
						uint x4_0 = in4.x;
						uint x4_1 = in4.y;
						uint x5_0 = in5.x;
						uint x5_1 = in5.y;
						uint x6_0 = in6.x;
						uint x6_1 = in6.y;
						w = cell(blocks);
						sum0_0 = mac8(sum0_0, w, x0_0);
						sum1_0 = mac8(sum1_0, w, x1_0);
						sum2_0 = mac8(sum2_0, w, x2_0);
						sum3_0 = mac8(sum3_0, w, x3_0);
						sum4_0 = mac8(sum4_0, w, x4_0);
						w = cell(blocks + 1);
						sum0_1 = mac8(sum0_1, w, x0_0);
						sum1_1 = mac8(sum1_1, w, x1_0);
						sum2_1 = mac8(sum2_1, w, x2_0);
						sum3_1 = mac8(sum3_1, w, x3_0);
						sum4_1 = mac8(sum4_1, w, x4_0);
						w = cell(blocks + 2);
						sum0_0 = mac8(sum0_0, w, x0_1);
						sum1_0 = mac8(sum1_0, w, x1_1);
						sum2_0 = mac8(sum2_0, w, x2_1);
						sum3_0 = mac8(sum3_0, w, x3_1);
						sum4_0 = mac8(sum4_0, w, x4_1);
						w = cell(blocks + 3);
						sum0_1 = mac8(sum0_1, w, x0_1);
						sum1_1 = mac8(sum1_1, w, x1_1);
						sum2_1 = mac8(sum2_1, w, x2_1);
						sum3_1 = mac8(sum3_1, w, x3_1);
						sum4_1 = mac8(sum4_1, w, x4_1);
						w = cell(blocks + 4);
						sum0_0 = mac8(sum0_0, w, x1_0);
						sum1_0 = mac8(sum1_0, w, x2_0);
						sum2_0 = mac8(sum2_0, w, x3_0);
						sum3_0 = mac8(sum3_0, w, x4_0);
						sum4_0 = mac8(sum4_0, w, x5_0);
						w = cell(blocks + 5);
						sum0_1 = mac8(sum0_1, w, x1_0);
						sum1_1 = mac8(sum1_1, w, x2_0);
						sum2_1 = mac8(sum2_1, w, x3_0);
						sum3_1 = mac8(sum3_1, w, x4_0);
						sum4_1 = mac8(sum4_1, w, x5_0);
						w = cell(blocks + 6);
						sum0_0 = mac8(sum0_0, w, x1_1);
						sum1_0 = mac8(sum1_0, w, x2_1);
						sum2_0 = mac8(sum2_0, w, x3_1);
						sum3_0 = mac8(sum3_0, w, x4_1);
						sum4_0 = mac8(sum4_0, w, x5_1);
						w = cell(blocks + 7);
						sum0_1 = mac8(sum0_1, w, x1_1);
						sum1_1 = mac8(sum1_1, w, x2_1);
						sum2_1 = mac8(sum2_1, w, x3_1);
						sum3_1 = mac8(sum3_1, w, x4_1);
						sum4_1 = mac8(sum4_1, w, x5_1);
						w = cell(blocks + 8);
						sum0_0 = mac8(sum0_0, w, x2_0);
						sum1_0 = mac8(sum1_0, w, x3_0);
						sum2_0 = mac8(sum2_0, w, x4_0);
						sum3_0 = mac8(sum3_0, w, x5_0);
						sum4_0 = mac8(sum4_0, w, x6_0);
						w = cell(blocks + 9);
						sum0_1 = mac8(sum0_1, w, x2_0);
						sum1_1 = mac8(sum1_1, w, x3_0);
						sum2_1 = mac8(sum2_1, w, x4_0);
						sum3_1 = mac8(sum3_1, w, x5_0);
						sum4_1 = mac8(sum4_1, w, x6_0);
						w = cell(blocks + 10);
						sum0_0 = mac8(sum0_0, w, x2_1);
						sum1_0 = mac8(sum1_0, w, x3_1);
						sum2_0 = mac8(sum2_0, w, x4_1);
						sum3_0 = mac8(sum3_0, w, x5_1);
						sum4_0 = mac8(sum4_0, w, x6_1);
						w = cell(blocks + 11);
						sum0_1 = mac8(sum0_1, w, x2_1);
						sum1_1 = mac8(sum1_1, w, x3_1);
						sum2_1 = mac8(sum2_1, w, x4_1);
						sum3_1 = mac8(sum3_1, w, x5_1);
						sum4_1 = mac8(sum4_1, w, x6_1);
					}
				}
				barrier();
			}
		}
		if (thread < 128) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(constant_at(1296 + group * 2));
			float4 constant1_0 = float4(constant_at(1298 + group * 2));
			float4 constant0_1 = float4(constant_at(1297 + group * 2));
			float4 constant1_1 = float4(constant_at(1299 + group * 2));
			int top = cell_at(offset) + group * 2;
			float4 y0_0 = float4(sum0_0);
			y0_0 = y0_0 * constant0_0 + constant1_0;
			y0_0 = clamp(y0_0, float4(0.0), float4(1.0));
			float4 y0_1 = float4(sum0_1);
			y0_1 = y0_1 * constant0_1 + constant1_1;
			y0_1 = clamp(y0_1, float4(0.0), float4(1.0));
			set_cell(top, uvec4(to_bytes(float4(y0_0)), to_bytes(float4(y0_1)), 0u, 0u));
			set_cell(top + 1, uvec4(0u, 0u, 0u, 0u));
			float4 y1_0 = float4(sum1_0);
			y1_0 = y1_0 * constant0_0 + constant1_0;
			y1_0 = clamp(y1_0, float4(0.0), float4(1.0));
			float4 y1_1 = float4(sum1_1);
			y1_1 = y1_1 * constant0_1 + constant1_1;
			y1_1 = clamp(y1_1, float4(0.0), float4(1.0));
			set_cell(top + 2, uvec4(to_bytes(float4(y1_0)), to_bytes(float4(y1_1)), 0u, 0u));
			set_cell(top + 2 + 1, uvec4(0u, 0u, 0u, 0u));
			float4 y2_0 = float4(sum2_0);
			y2_0 = y2_0 * constant0_0 + constant1_0;
			y2_0 = clamp(y2_0, float4(0.0), float4(1.0));
			float4 y2_1 = float4(sum2_1);
			y2_1 = y2_1 * constant0_1 + constant1_1;
			y2_1 = clamp(y2_1, float4(0.0), float4(1.0));
			set_cell(top + 4, uvec4(to_bytes(float4(y2_0)), to_bytes(float4(y2_1)), 0u, 0u));
			set_cell(top + 4 + 1, uvec4(0u, 0u, 0u, 0u));
			float4 y3_0 = float4(sum3_0);
			y3_0 = y3_0 * constant0_0 + constant1_0;
			y3_0 = clamp(y3_0, float4(0.0), float4(1.0));
			float4 y3_1 = float4(sum3_1);
			y3_1 = y3_1 * constant0_1 + constant1_1;
			y3_1 = clamp(y3_1, float4(0.0), float4(1.0));
			set_cell(top + 6, uvec4(to_bytes(float4(y3_0)), to_bytes(float4(y3_1)), 0u, 0u));
			set_cell(top + 6 + 1, uvec4(0u, 0u, 0u, 0u));
			float4 y4_0 = float4(sum4_0);
			y4_0 = y4_0 * constant0_0 + constant1_0;
			y4_0 = clamp(y4_0, float4(0.0), float4(1.0));
			float4 y4_1 = float4(sum4_1);
			y4_1 = y4_1 * constant0_1 + constant1_1;
			y4_1 = clamp(y4_1, float4(0.0), float4(1.0));
			set_cell(top + 8, uvec4(to_bytes(float4(y4_0)), to_bytes(float4(y4_1)), 0u, 0u));
			set_cell(top + 8 + 1, uvec4(0u, 0u, 0u, 0u));
		}
	}

	// Saved for a later pass
	barrier();
	for (int n = 0; n < 5; n++) {
		int i = thread + n * 128;
		if (i < 640) {
			int square = i >> 2;
			ivec2 offset = ivec2((square & 7), (square >> 3)) * 2 + (ivec2(i, i >> 1) & ivec2(1));
			ivec2 pixel = origin + offset;
			if (inside(pixel)) {
				uvec4 out0 = cell(cell_at(offset));
				write_plane(0, pixel, size, bytes_to_plane(out0.xy));
			}
		}
	}

	// The thread that wrote the first texel marks it if it is spoilt
	if (thread == 0 && origin == ivec2(0)) {
		bool spoilt = other_subgroups(128) || read_0(0, ivec2(0), size).x == SPOILT;
		if (spoilt) { write_plane(0, ivec2(0), size, uvec2(SPOILT)); }
	}
}

//!DESC tiny matrix-int8: pass 3 of 6
//!HOOK LUMA
//!BIND upf998b9e9_table
//!BIND upf998b9e9_pass2
//!SAVE upf998b9e9_pass3
//!COMPUTE 16 40 128 1
//!WIDTH LUMA.w 1 *
//!HEIGHT LUMA.h 1 *
//!COMPONENTS 4
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
// Mesa's OpenGL refuses an extension line here, so OpenGL computes in fp32. A libplacebo that is
// built with glslang alone does not define VULKAN.
#if (defined(VULKAN) || defined(GL_EXT_spirv_intrinsics)) && defined(GL_EXT_shader_explicit_arithmetic_types_float16)
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : enable
#define real4 f16vec4
#define real4x4 f16mat4
#define widen(words) f16vec4(unpackFloat2x16((words).x), unpackFloat2x16((words).y))
#define widen_swapped(words) widen(words >> 16 | words << 16)
uvec2 narrow(real4 v) { return uvec2(packFloat2x16(v.xy), packFloat2x16(v.zw)); }
#else
#define real4 vec4
#define real4x4 mat4
#define widen(words) vec4(unpackHalf2x16((words).x), unpackHalf2x16((words).y))
#define widen_swapped(words) widen(words).yxwz
uvec2 narrow(real4 v) { return uvec2(packHalf2x16(v.xy), packHalf2x16(v.zw)); }
#endif

#if defined(VULKAN) || defined(GL_EXT_spirv_intrinsics)
#extension GL_EXT_control_flow_attributes : enable
#define ROLLED [[dont_unroll]]
#define UNROLLED [[unroll]]
#else
#define ROLLED
#define UNROLLED
#endif
#define float2 vec2
#define float3 vec3
#define float4 vec4
#define inside(pixel) (all(greaterThanEqual(pixel, ivec2(0))) && all(lessThan(pixel, size)))
// Signed / and % take a dozen instructions. These are exact for the small counts within a tile.
#define quotient(i, n) ((i) * ((1 << 22) / (n) + 1) >> 22)
#define remainder(i, n) ((i) - quotient(i, n) * (n))

// A workgroup keeps 16x40 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 16x40 pixels, whose border spoils as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[1336];
#define cell(i) tile[i]
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 0) * 81 + (offset.y + 0) * 2; }

// Words are stored with one added to their exponent, so that none is a denormal or a NaN.
uvec4 table_cell(int i) {
	return floatBitsToUint(texelFetch(upf998b9e9_table, ivec2(i & 1023, i >> 10), 0)) - 0x00800000u;
}
uvec4 table_bytes(int i) {
	uvec4 words = table_cell(i);
	return words ^ (words >> 31) * 0x7F000000u;
}
#define constant_at(i) uintBitsToFloat(cell(i))

// This spelling of the dot product also compiles with older glslang.
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(extensions = ["SPV_KHR_integer_dot_product"], capabilities = [6019, 6018], id = 4450)
int dot_bytes(uint a, uint b, spirv_literal int format);
#define mac8(sum, w, v) (sum + ivec4(dot_bytes(v, w.x, 0), dot_bytes(v, w.y, 0), dot_bytes(v, w.z, 0), dot_bytes(v, w.w, 0)))

// From 0..1. An offset of 1.5 * 2^23 leaves the rounded value in the low bits.
uint to_bytes(vec4 v) {
	uvec4 bits = floatBitsToUint(v * 238.0 + 12582793.0);
	return (bits.x & 255u) | (bits.y & 255u) << 8 | (bits.z & 255u) << 16 | bits.w << 24;
}
// Textures keep only normal halves intact, so each pair of bytes travels as one.
uvec2 flip_negatives(uvec2 words) { return words ^ (words >> 15 & 0x00010001u) * 0x7F00u; }
uvec2 bytes_to_plane(uvec2 words) { return flip_negatives(words) + 0x04000400u; }
uvec2 plane_to_bytes(uvec2 words) { return flip_negatives(words - 0x04000400u); }

void write_plane(int plane, ivec2 pixel, ivec2 size, uvec2 words) {
	imageStore(out_image, pixel + size * ivec2(plane % 1, plane / 1), vec4(widen(words)));
}
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_shader_subgroup_basic : require
#define HalfPixels coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA>
#define HalfWeights coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseB>
#define HalfSums coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>
#define FloatSums coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>
// A driver chooses the subgroups' size for each pass anew. A pass that gets another one, or reads
// from such a pass, marks its first texel, and the last then shows the picture as it is.
#define other_subgroups(threads) (gl_SubgroupSize != 32u || gl_NumSubgroups != uint(threads / 32))
#define SPOILT 0xFBFFFBFFu
#extension GL_EXT_shader_explicit_arithmetic_types_int8 : require
#define BytePixels coopmat<int8_t, gl_ScopeSubgroup, 16, 32, gl_MatrixUseA>
#define ByteWeights coopmat<int8_t, gl_ScopeSubgroup, 32, 16, gl_MatrixUseB>
#define IntSums coopmat<int, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>
// From 0..1. An offset of 1536 leaves the rounded value in a half's low byte.
HalfSums merge_bytes(HalfSums even, HalfSums odd) {
	UNROLLED for (int e = 0; e < even.length(); e += 2) {
		uint low = packFloat2x16(fma(f16vec2(even[e], even[e + 1]), f16vec2(238), f16vec2(1417)));
		uint high = packFloat2x16(fma(f16vec2(odd[e], odd[e + 1]), f16vec2(238), f16vec2(1417)));
		f16vec2 pairs = unpackFloat2x16((low & 0x00FF00FFu) | (high << 8 & 0xFF00FF00u));
		even[e] = pairs.x;
		even[e + 1] = pairs.y;
	}
	return even;
}
uvec2 read_1(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(upf998b9e9_pass2_raw, pixel + size * ivec2(plane % 1, plane / 1), 0);
	return narrow(real4(v));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = imageSize(out_image) / ivec2(1, 1);
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(16, 40);

	// Biases and other per-channel constants
	for (int n = 0; n < 1; n++) {
		int i = thread + n * 128;
		if (i < 4) {
			set_cell(1296 + i, table_cell(i + 4));
		}
	}

	// layers[4]: 3x3 convolution, 8 to 8 channels, in int8
	{
		// A thread computes 1x5 pixels of 8 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = (thread >> 4);
		int group = (team >> 3);
		ivec2 offset = ivec2((thread & 15), (team & 7) * 5);
		ivec4 sum0_0 = ivec4(0);
		ivec4 sum0_1 = ivec4(0);
		ivec4 sum1_0 = ivec4(0);
		ivec4 sum1_1 = ivec4(0);
		ivec4 sum2_0 = ivec4(0);
		ivec4 sum2_1 = ivec4(0);
		ivec4 sum3_0 = ivec4(0);
		ivec4 sum3_1 = ivec4(0);
		ivec4 sum4_0 = ivec4(0);
		ivec4 sum4_1 = ivec4(0);
		// The weights pass from the table through shared memory, a stage at a time.
		{
			uvec4 next0 = table_bytes(54 + min(thread, 35));
			ROLLED for (int stage = 0; stage < 1; stage++) {
				if (thread < 36) { set_cell(1300 + thread, next0); }
				barrier();
				if (thread < 128) {
					ROLLED for (int part = 0; part < 3; part++) {
						int turn = stage * 3 + part;
						int weights = 1300 + part * 12;
						// A turn is one column of the kernel, over 8 input channels.
						int unit = quotient(turn, 3);
						ivec2 top = origin + offset + ivec2(remainder(turn, 3), 0) - 1;
						uvec4 in0 = uvec4(plane_to_bytes(read_1(2 * unit, clamp(top + ivec2(0, 0), ivec2(0), size - 1), size)), uvec2(0u));
						uvec4 in1 = uvec4(plane_to_bytes(read_1(2 * unit, clamp(top + ivec2(0, 1), ivec2(0), size - 1), size)), uvec2(0u));
						uvec4 in2 = uvec4(plane_to_bytes(read_1(2 * unit, clamp(top + ivec2(0, 2), ivec2(0), size - 1), size)), uvec2(0u));
						uvec4 in3 = uvec4(plane_to_bytes(read_1(2 * unit, clamp(top + ivec2(0, 3), ivec2(0), size - 1), size)), uvec2(0u));
						uvec4 in4 = uvec4(plane_to_bytes(read_1(2 * unit, clamp(top + ivec2(0, 4), ivec2(0), size - 1), size)), uvec2(0u));
						uvec4 in5 = uvec4(plane_to_bytes(read_1(2 * unit, clamp(top + ivec2(0, 5), ivec2(0), size - 1), size)), uvec2(0u));
						uvec4 in6 = uvec4(plane_to_bytes(read_1(2 * unit, clamp(top + ivec2(0, 6), ivec2(0), size - 1), size)), uvec2(0u));
						int blocks = weights + group * 12;
						uvec4 w;
						uint x0_0 = in0.x;
						uint x0_1 = in0.y;
						uint x1_0 = in1.x;
						uint x1_1 = in1.y;
						uint x2_0 = in2.x;
						uint x2_1 = in2.y;
						uint x3_0 = in3.x;
						uint x3_1 = in3.y;
						uint x4_0 = in4.x;
						uint x4_1 = in4.y;
						uint x5_0 = in5.x;
						uint x5_1 = in5.y;
						uint x6_0 = in6.x;
						uint x6_1 = in6.y;
						w = cell(blocks);
						sum0_0 = mac8(sum0_0, w, x0_0);
						sum1_0 = mac8(sum1_0, w, x1_0);
						sum2_0 = mac8(sum2_0, w, x2_0);
						sum3_0 = mac8(sum3_0, w, x3_0);
						sum4_0 = mac8(sum4_0, w, x4_0);
						w = cell(blocks + 1);
						sum0_1 = mac8(sum0_1, w, x0_0);
						sum1_1 = mac8(sum1_1, w, x1_0);
						sum2_1 = mac8(sum2_1, w, x2_0);
						sum3_1 = mac8(sum3_1, w, x3_0);
						sum4_1 = mac8(sum4_1, w, x4_0);
						w = cell(blocks + 2);
						sum0_0 = mac8(sum0_0, w, x0_1);
						sum1_0 = mac8(sum1_0, w, x1_1);
						sum2_0 = mac8(sum2_0, w, x2_1);
						sum3_0 = mac8(sum3_0, w, x3_1);
						sum4_0 = mac8(sum4_0, w, x4_1);
						w = cell(blocks + 3);
						sum0_1 = mac8(sum0_1, w, x0_1);
						sum1_1 = mac8(sum1_1, w, x1_1);
						sum2_1 = mac8(sum2_1, w, x2_1);
						sum3_1 = mac8(sum3_1, w, x3_1);
						sum4_1 = mac8(sum4_1, w, x4_1);
						w = cell(blocks + 4);
						sum0_0 = mac8(sum0_0, w, x1_0);
						sum1_0 = mac8(sum1_0, w, x2_0);
						sum2_0 = mac8(sum2_0, w, x3_0);
						sum3_0 = mac8(sum3_0, w, x4_0);
						sum4_0 = mac8(sum4_0, w, x5_0);
						w = cell(blocks + 5);
						sum0_1 = mac8(sum0_1, w, x1_0);
						sum1_1 = mac8(sum1_1, w, x2_0);
						sum2_1 = mac8(sum2_1, w, x3_0);
						sum3_1 = mac8(sum3_1, w, x4_0);
						sum4_1 = mac8(sum4_1, w, x5_0);
						w = cell(blocks + 6);
						sum0_0 = mac8(sum0_0, w, x1_1);
						sum1_0 = mac8(sum1_0, w, x2_1);
						sum2_0 = mac8(sum2_0, w, x3_1);
						sum3_0 = mac8(sum3_0, w, x4_1);
						sum4_0 = mac8(sum4_0, w, x5_1);
						w = cell(blocks + 7);
						sum0_1 = mac8(sum0_1, w, x1_1);
						sum1_1 = mac8(sum1_1, w, x2_1);
						sum2_1 = mac8(sum2_1, w, x3_1);
						sum3_1 = mac8(sum3_1, w, x4_1);
						sum4_1 = mac8(sum4_1, w, x5_1);
						w = cell(blocks + 8);
						sum0_0 = mac8(sum0_0, w, x2_0);
						sum1_0 = mac8(sum1_0, w, x3_0);
						sum2_0 = mac8(sum2_0, w, x4_0);
						sum3_0 = mac8(sum3_0, w, x5_0);
						sum4_0 = mac8(sum4_0, w, x6_0);
						w = cell(blocks + 9);
						sum0_1 = mac8(sum0_1, w, x2_0);
						sum1_1 = mac8(sum1_1, w, x3_0);
						sum2_1 = mac8(sum2_1, w, x4_0);
						sum3_1 = mac8(sum3_1, w, x5_0);
						sum4_1 = mac8(sum4_1, w, x6_0);
						w = cell(blocks + 10);
						sum0_0 = mac8(sum0_0, w, x2_1);
						sum1_0 = mac8(sum1_0, w, x3_1);
						sum2_0 = mac8(sum2_0, w, x4_1);
						sum3_0 = mac8(sum3_0, w, x5_1);
						sum4_0 = mac8(sum4_0, w, x6_1);
						w = cell(blocks + 11);
						sum0_1 = mac8(sum0_1, w, x2_1);
						sum1_1 = mac8(sum1_1, w, x3_1);
						sum2_1 = mac8(sum2_1, w, x4_1);
						sum3_1 = mac8(sum3_1, w, x5_1);
						sum4_1 = mac8(sum4_1, w, x6_1);
					}
				}
				barrier();
			}
		}
		if (thread < 128) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(constant_at(1296 + group * 2));
			float4 constant1_0 = float4(constant_at(1298 + group * 2));
			float4 constant0_1 = float4(constant_at(1297 + group * 2));
			float4 constant1_1 = float4(constant_at(1299 + group * 2));
			int top = cell_at(offset) + group * 2;
			float4 y0_0 = float4(sum0_0);
			y0_0 = y0_0 * constant0_0 + constant1_0;
			y0_0 = clamp(y0_0, float4(0.0), float4(1.0));
			float4 y0_1 = float4(sum0_1);
			y0_1 = y0_1 * constant0_1 + constant1_1;
			y0_1 = clamp(y0_1, float4(0.0), float4(1.0));
			set_cell(top, uvec4(to_bytes(float4(y0_0)), to_bytes(float4(y0_1)), 0u, 0u));
			set_cell(top + 1, uvec4(0u, 0u, 0u, 0u));
			float4 y1_0 = float4(sum1_0);
			y1_0 = y1_0 * constant0_0 + constant1_0;
			y1_0 = clamp(y1_0, float4(0.0), float4(1.0));
			float4 y1_1 = float4(sum1_1);
			y1_1 = y1_1 * constant0_1 + constant1_1;
			y1_1 = clamp(y1_1, float4(0.0), float4(1.0));
			set_cell(top + 2, uvec4(to_bytes(float4(y1_0)), to_bytes(float4(y1_1)), 0u, 0u));
			set_cell(top + 2 + 1, uvec4(0u, 0u, 0u, 0u));
			float4 y2_0 = float4(sum2_0);
			y2_0 = y2_0 * constant0_0 + constant1_0;
			y2_0 = clamp(y2_0, float4(0.0), float4(1.0));
			float4 y2_1 = float4(sum2_1);
			y2_1 = y2_1 * constant0_1 + constant1_1;
			y2_1 = clamp(y2_1, float4(0.0), float4(1.0));
			set_cell(top + 4, uvec4(to_bytes(float4(y2_0)), to_bytes(float4(y2_1)), 0u, 0u));
			set_cell(top + 4 + 1, uvec4(0u, 0u, 0u, 0u));
			float4 y3_0 = float4(sum3_0);
			y3_0 = y3_0 * constant0_0 + constant1_0;
			y3_0 = clamp(y3_0, float4(0.0), float4(1.0));
			float4 y3_1 = float4(sum3_1);
			y3_1 = y3_1 * constant0_1 + constant1_1;
			y3_1 = clamp(y3_1, float4(0.0), float4(1.0));
			set_cell(top + 6, uvec4(to_bytes(float4(y3_0)), to_bytes(float4(y3_1)), 0u, 0u));
			set_cell(top + 6 + 1, uvec4(0u, 0u, 0u, 0u));
			float4 y4_0 = float4(sum4_0);
			y4_0 = y4_0 * constant0_0 + constant1_0;
			y4_0 = clamp(y4_0, float4(0.0), float4(1.0));
			float4 y4_1 = float4(sum4_1);
			y4_1 = y4_1 * constant0_1 + constant1_1;
			y4_1 = clamp(y4_1, float4(0.0), float4(1.0));
			set_cell(top + 8, uvec4(to_bytes(float4(y4_0)), to_bytes(float4(y4_1)), 0u, 0u));
			set_cell(top + 8 + 1, uvec4(0u, 0u, 0u, 0u));
		}
	}

	// Saved for a later pass
	barrier();
	for (int n = 0; n < 5; n++) {
		int i = thread + n * 128;
		if (i < 640) {
			int square = i >> 2;
			ivec2 offset = ivec2((square & 7), (square >> 3)) * 2 + (ivec2(i, i >> 1) & ivec2(1));
			ivec2 pixel = origin + offset;
			if (inside(pixel)) {
				uvec4 out0 = cell(cell_at(offset));
				write_plane(0, pixel, size, bytes_to_plane(out0.xy));
			}
		}
	}

	// The thread that wrote the first texel marks it if it is spoilt
	if (thread == 0 && origin == ivec2(0)) {
		bool spoilt = other_subgroups(128) || read_1(0, ivec2(0), size).x == SPOILT;
		if (spoilt) { write_plane(0, ivec2(0), size, uvec2(SPOILT)); }
	}
}

//!DESC tiny matrix-int8: pass 4 of 6
//!HOOK LUMA
//!BIND upf998b9e9_table
//!BIND upf998b9e9_pass3
//!SAVE upf998b9e9_pass4
//!COMPUTE 16 40 128 1
//!WIDTH LUMA.w 1 *
//!HEIGHT LUMA.h 1 *
//!COMPONENTS 4
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
// Mesa's OpenGL refuses an extension line here, so OpenGL computes in fp32. A libplacebo that is
// built with glslang alone does not define VULKAN.
#if (defined(VULKAN) || defined(GL_EXT_spirv_intrinsics)) && defined(GL_EXT_shader_explicit_arithmetic_types_float16)
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : enable
#define real4 f16vec4
#define real4x4 f16mat4
#define widen(words) f16vec4(unpackFloat2x16((words).x), unpackFloat2x16((words).y))
#define widen_swapped(words) widen(words >> 16 | words << 16)
uvec2 narrow(real4 v) { return uvec2(packFloat2x16(v.xy), packFloat2x16(v.zw)); }
#else
#define real4 vec4
#define real4x4 mat4
#define widen(words) vec4(unpackHalf2x16((words).x), unpackHalf2x16((words).y))
#define widen_swapped(words) widen(words).yxwz
uvec2 narrow(real4 v) { return uvec2(packHalf2x16(v.xy), packHalf2x16(v.zw)); }
#endif

#if defined(VULKAN) || defined(GL_EXT_spirv_intrinsics)
#extension GL_EXT_control_flow_attributes : enable
#define ROLLED [[dont_unroll]]
#define UNROLLED [[unroll]]
#else
#define ROLLED
#define UNROLLED
#endif
#define float2 vec2
#define float3 vec3
#define float4 vec4
#define inside(pixel) (all(greaterThanEqual(pixel, ivec2(0))) && all(lessThan(pixel, size)))
// Signed / and % take a dozen instructions. These are exact for the small counts within a tile.
#define quotient(i, n) ((i) * ((1 << 22) / (n) + 1) >> 22)
#define remainder(i, n) ((i) - quotient(i, n) * (n))

// A workgroup keeps 16x40 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 16x40 pixels, whose border spoils as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[1336];
#define cell(i) tile[i]
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 0) * 81 + (offset.y + 0) * 2; }

// Words are stored with one added to their exponent, so that none is a denormal or a NaN.
uvec4 table_cell(int i) {
	return floatBitsToUint(texelFetch(upf998b9e9_table, ivec2(i & 1023, i >> 10), 0)) - 0x00800000u;
}
uvec4 table_bytes(int i) {
	uvec4 words = table_cell(i);
	return words ^ (words >> 31) * 0x7F000000u;
}
#define constant_at(i) uintBitsToFloat(cell(i))

// This spelling of the dot product also compiles with older glslang.
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(extensions = ["SPV_KHR_integer_dot_product"], capabilities = [6019, 6018], id = 4450)
int dot_bytes(uint a, uint b, spirv_literal int format);
#define mac8(sum, w, v) (sum + ivec4(dot_bytes(v, w.x, 0), dot_bytes(v, w.y, 0), dot_bytes(v, w.z, 0), dot_bytes(v, w.w, 0)))

// From 0..1. An offset of 1.5 * 2^23 leaves the rounded value in the low bits.
uint to_bytes(vec4 v) {
	uvec4 bits = floatBitsToUint(v * 238.0 + 12582793.0);
	return (bits.x & 255u) | (bits.y & 255u) << 8 | (bits.z & 255u) << 16 | bits.w << 24;
}
// Textures keep only normal halves intact, so each pair of bytes travels as one.
uvec2 flip_negatives(uvec2 words) { return words ^ (words >> 15 & 0x00010001u) * 0x7F00u; }
uvec2 bytes_to_plane(uvec2 words) { return flip_negatives(words) + 0x04000400u; }
uvec2 plane_to_bytes(uvec2 words) { return flip_negatives(words - 0x04000400u); }

void write_plane(int plane, ivec2 pixel, ivec2 size, uvec2 words) {
	imageStore(out_image, pixel + size * ivec2(plane % 1, plane / 1), vec4(widen(words)));
}
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_shader_subgroup_basic : require
#define HalfPixels coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA>
#define HalfWeights coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseB>
#define HalfSums coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>
#define FloatSums coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>
// A driver chooses the subgroups' size for each pass anew. A pass that gets another one, or reads
// from such a pass, marks its first texel, and the last then shows the picture as it is.
#define other_subgroups(threads) (gl_SubgroupSize != 32u || gl_NumSubgroups != uint(threads / 32))
#define SPOILT 0xFBFFFBFFu
#extension GL_EXT_shader_explicit_arithmetic_types_int8 : require
#define BytePixels coopmat<int8_t, gl_ScopeSubgroup, 16, 32, gl_MatrixUseA>
#define ByteWeights coopmat<int8_t, gl_ScopeSubgroup, 32, 16, gl_MatrixUseB>
#define IntSums coopmat<int, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>
// From 0..1. An offset of 1536 leaves the rounded value in a half's low byte.
HalfSums merge_bytes(HalfSums even, HalfSums odd) {
	UNROLLED for (int e = 0; e < even.length(); e += 2) {
		uint low = packFloat2x16(fma(f16vec2(even[e], even[e + 1]), f16vec2(238), f16vec2(1417)));
		uint high = packFloat2x16(fma(f16vec2(odd[e], odd[e + 1]), f16vec2(238), f16vec2(1417)));
		f16vec2 pairs = unpackFloat2x16((low & 0x00FF00FFu) | (high << 8 & 0xFF00FF00u));
		even[e] = pairs.x;
		even[e + 1] = pairs.y;
	}
	return even;
}
uvec2 read_2(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(upf998b9e9_pass3_raw, pixel + size * ivec2(plane % 1, plane / 1), 0);
	return narrow(real4(v));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = imageSize(out_image) / ivec2(1, 1);
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(16, 40);

	// Biases and other per-channel constants
	for (int n = 0; n < 1; n++) {
		int i = thread + n * 128;
		if (i < 4) {
			set_cell(1296 + i, table_cell(i + 8));
		}
	}

	// layers[6]: 3x3 convolution, 8 to 8 channels, in int8
	{
		// A thread computes 1x5 pixels of 8 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = (thread >> 4);
		int group = (team >> 3);
		ivec2 offset = ivec2((thread & 15), (team & 7) * 5);
		ivec4 sum0_0 = ivec4(0);
		ivec4 sum0_1 = ivec4(0);
		ivec4 sum1_0 = ivec4(0);
		ivec4 sum1_1 = ivec4(0);
		ivec4 sum2_0 = ivec4(0);
		ivec4 sum2_1 = ivec4(0);
		ivec4 sum3_0 = ivec4(0);
		ivec4 sum3_1 = ivec4(0);
		ivec4 sum4_0 = ivec4(0);
		ivec4 sum4_1 = ivec4(0);
		// The weights pass from the table through shared memory, a stage at a time.
		{
			uvec4 next0 = table_bytes(90 + min(thread, 35));
			ROLLED for (int stage = 0; stage < 1; stage++) {
				if (thread < 36) { set_cell(1300 + thread, next0); }
				barrier();
				if (thread < 128) {
					ROLLED for (int part = 0; part < 3; part++) {
						int turn = stage * 3 + part;
						int weights = 1300 + part * 12;
						// A turn is one column of the kernel, over 8 input channels.
						int unit = quotient(turn, 3);
						ivec2 top = origin + offset + ivec2(remainder(turn, 3), 0) - 1;
						uvec4 in0 = uvec4(plane_to_bytes(read_2(2 * unit, clamp(top + ivec2(0, 0), ivec2(0), size - 1), size)), uvec2(0u));
						uvec4 in1 = uvec4(plane_to_bytes(read_2(2 * unit, clamp(top + ivec2(0, 1), ivec2(0), size - 1), size)), uvec2(0u));
						uvec4 in2 = uvec4(plane_to_bytes(read_2(2 * unit, clamp(top + ivec2(0, 2), ivec2(0), size - 1), size)), uvec2(0u));
						uvec4 in3 = uvec4(plane_to_bytes(read_2(2 * unit, clamp(top + ivec2(0, 3), ivec2(0), size - 1), size)), uvec2(0u));
						uvec4 in4 = uvec4(plane_to_bytes(read_2(2 * unit, clamp(top + ivec2(0, 4), ivec2(0), size - 1), size)), uvec2(0u));
						uvec4 in5 = uvec4(plane_to_bytes(read_2(2 * unit, clamp(top + ivec2(0, 5), ivec2(0), size - 1), size)), uvec2(0u));
						uvec4 in6 = uvec4(plane_to_bytes(read_2(2 * unit, clamp(top + ivec2(0, 6), ivec2(0), size - 1), size)), uvec2(0u));
						int blocks = weights + group * 12;
						uvec4 w;
						uint x0_0 = in0.x;
						uint x0_1 = in0.y;
						uint x1_0 = in1.x;
						uint x1_1 = in1.y;
						uint x2_0 = in2.x;
						uint x2_1 = in2.y;
						uint x3_0 = in3.x;
						uint x3_1 = in3.y;
						uint x4_0 = in4.x;
						uint x4_1 = in4.y;
						uint x5_0 = in5.x;
						uint x5_1 = in5.y;
						uint x6_0 = in6.x;
						uint x6_1 = in6.y;
						w = cell(blocks);
						sum0_0 = mac8(sum0_0, w, x0_0);
						sum1_0 = mac8(sum1_0, w, x1_0);
						sum2_0 = mac8(sum2_0, w, x2_0);
						sum3_0 = mac8(sum3_0, w, x3_0);
						sum4_0 = mac8(sum4_0, w, x4_0);
						w = cell(blocks + 1);
						sum0_1 = mac8(sum0_1, w, x0_0);
						sum1_1 = mac8(sum1_1, w, x1_0);
						sum2_1 = mac8(sum2_1, w, x2_0);
						sum3_1 = mac8(sum3_1, w, x3_0);
						sum4_1 = mac8(sum4_1, w, x4_0);
						w = cell(blocks + 2);
						sum0_0 = mac8(sum0_0, w, x0_1);
						sum1_0 = mac8(sum1_0, w, x1_1);
						sum2_0 = mac8(sum2_0, w, x2_1);
						sum3_0 = mac8(sum3_0, w, x3_1);
						sum4_0 = mac8(sum4_0, w, x4_1);
						w = cell(blocks + 3);
						sum0_1 = mac8(sum0_1, w, x0_1);
						sum1_1 = mac8(sum1_1, w, x1_1);
						sum2_1 = mac8(sum2_1, w, x2_1);
						sum3_1 = mac8(sum3_1, w, x3_1);
						sum4_1 = mac8(sum4_1, w, x4_1);
						w = cell(blocks + 4);
						sum0_0 = mac8(sum0_0, w, x1_0);
						sum1_0 = mac8(sum1_0, w, x2_0);
						sum2_0 = mac8(sum2_0, w, x3_0);
						sum3_0 = mac8(sum3_0, w, x4_0);
						sum4_0 = mac8(sum4_0, w, x5_0);
						w = cell(blocks + 5);
						sum0_1 = mac8(sum0_1, w, x1_0);
						sum1_1 = mac8(sum1_1, w, x2_0);
						sum2_1 = mac8(sum2_1, w, x3_0);
						sum3_1 = mac8(sum3_1, w, x4_0);
						sum4_1 = mac8(sum4_1, w, x5_0);
						w = cell(blocks + 6);
						sum0_0 = mac8(sum0_0, w, x1_1);
						sum1_0 = mac8(sum1_0, w, x2_1);
						sum2_0 = mac8(sum2_0, w, x3_1);
						sum3_0 = mac8(sum3_0, w, x4_1);
						sum4_0 = mac8(sum4_0, w, x5_1);
						w = cell(blocks + 7);
						sum0_1 = mac8(sum0_1, w, x1_1);
						sum1_1 = mac8(sum1_1, w, x2_1);
						sum2_1 = mac8(sum2_1, w, x3_1);
						sum3_1 = mac8(sum3_1, w, x4_1);
						sum4_1 = mac8(sum4_1, w, x5_1);
						w = cell(blocks + 8);
						sum0_0 = mac8(sum0_0, w, x2_0);
						sum1_0 = mac8(sum1_0, w, x3_0);
						sum2_0 = mac8(sum2_0, w, x4_0);
						sum3_0 = mac8(sum3_0, w, x5_0);
						sum4_0 = mac8(sum4_0, w, x6_0);
						w = cell(blocks + 9);
						sum0_1 = mac8(sum0_1, w, x2_0);
						sum1_1 = mac8(sum1_1, w, x3_0);
						sum2_1 = mac8(sum2_1, w, x4_0);
						sum3_1 = mac8(sum3_1, w, x5_0);
						sum4_1 = mac8(sum4_1, w, x6_0);
						w = cell(blocks + 10);
						sum0_0 = mac8(sum0_0, w, x2_1);
						sum1_0 = mac8(sum1_0, w, x3_1);
						sum2_0 = mac8(sum2_0, w, x4_1);
						sum3_0 = mac8(sum3_0, w, x5_1);
						sum4_0 = mac8(sum4_0, w, x6_1);
						w = cell(blocks + 11);
						sum0_1 = mac8(sum0_1, w, x2_1);
						sum1_1 = mac8(sum1_1, w, x3_1);
						sum2_1 = mac8(sum2_1, w, x4_1);
						sum3_1 = mac8(sum3_1, w, x5_1);
						sum4_1 = mac8(sum4_1, w, x6_1);
					}
				}
				barrier();
			}
		}
		if (thread < 128) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(constant_at(1296 + group * 2));
			float4 constant1_0 = float4(constant_at(1298 + group * 2));
			float4 constant0_1 = float4(constant_at(1297 + group * 2));
			float4 constant1_1 = float4(constant_at(1299 + group * 2));
			int top = cell_at(offset) + group * 2;
			float4 y0_0 = float4(sum0_0);
			y0_0 = y0_0 * constant0_0 + constant1_0;
			y0_0 = clamp(y0_0, float4(0.0), float4(1.0));
			float4 y0_1 = float4(sum0_1);
			y0_1 = y0_1 * constant0_1 + constant1_1;
			y0_1 = clamp(y0_1, float4(0.0), float4(1.0));
			set_cell(top, uvec4(to_bytes(float4(y0_0)), to_bytes(float4(y0_1)), 0u, 0u));
			set_cell(top + 1, uvec4(0u, 0u, 0u, 0u));
			float4 y1_0 = float4(sum1_0);
			y1_0 = y1_0 * constant0_0 + constant1_0;
			y1_0 = clamp(y1_0, float4(0.0), float4(1.0));
			float4 y1_1 = float4(sum1_1);
			y1_1 = y1_1 * constant0_1 + constant1_1;
			y1_1 = clamp(y1_1, float4(0.0), float4(1.0));
			set_cell(top + 2, uvec4(to_bytes(float4(y1_0)), to_bytes(float4(y1_1)), 0u, 0u));
			set_cell(top + 2 + 1, uvec4(0u, 0u, 0u, 0u));
			float4 y2_0 = float4(sum2_0);
			y2_0 = y2_0 * constant0_0 + constant1_0;
			y2_0 = clamp(y2_0, float4(0.0), float4(1.0));
			float4 y2_1 = float4(sum2_1);
			y2_1 = y2_1 * constant0_1 + constant1_1;
			y2_1 = clamp(y2_1, float4(0.0), float4(1.0));
			set_cell(top + 4, uvec4(to_bytes(float4(y2_0)), to_bytes(float4(y2_1)), 0u, 0u));
			set_cell(top + 4 + 1, uvec4(0u, 0u, 0u, 0u));
			float4 y3_0 = float4(sum3_0);
			y3_0 = y3_0 * constant0_0 + constant1_0;
			y3_0 = clamp(y3_0, float4(0.0), float4(1.0));
			float4 y3_1 = float4(sum3_1);
			y3_1 = y3_1 * constant0_1 + constant1_1;
			y3_1 = clamp(y3_1, float4(0.0), float4(1.0));
			set_cell(top + 6, uvec4(to_bytes(float4(y3_0)), to_bytes(float4(y3_1)), 0u, 0u));
			set_cell(top + 6 + 1, uvec4(0u, 0u, 0u, 0u));
			float4 y4_0 = float4(sum4_0);
			y4_0 = y4_0 * constant0_0 + constant1_0;
			y4_0 = clamp(y4_0, float4(0.0), float4(1.0));
			float4 y4_1 = float4(sum4_1);
			y4_1 = y4_1 * constant0_1 + constant1_1;
			y4_1 = clamp(y4_1, float4(0.0), float4(1.0));
			set_cell(top + 8, uvec4(to_bytes(float4(y4_0)), to_bytes(float4(y4_1)), 0u, 0u));
			set_cell(top + 8 + 1, uvec4(0u, 0u, 0u, 0u));
		}
	}

	// Saved for a later pass
	barrier();
	for (int n = 0; n < 5; n++) {
		int i = thread + n * 128;
		if (i < 640) {
			int square = i >> 2;
			ivec2 offset = ivec2((square & 7), (square >> 3)) * 2 + (ivec2(i, i >> 1) & ivec2(1));
			ivec2 pixel = origin + offset;
			if (inside(pixel)) {
				uvec4 out0 = cell(cell_at(offset));
				write_plane(0, pixel, size, bytes_to_plane(out0.xy));
			}
		}
	}

	// The thread that wrote the first texel marks it if it is spoilt
	if (thread == 0 && origin == ivec2(0)) {
		bool spoilt = other_subgroups(128) || read_2(0, ivec2(0), size).x == SPOILT;
		if (spoilt) { write_plane(0, ivec2(0), size, uvec2(SPOILT)); }
	}
}

//!DESC tiny matrix-int8: pass 5 of 6
//!HOOK LUMA
//!BIND upf998b9e9_table
//!BIND upf998b9e9_pass4
//!SAVE upf998b9e9_pass5
//!COMPUTE 16 40 128 1
//!WIDTH LUMA.w 1 *
//!HEIGHT LUMA.h 1 *
//!COMPONENTS 4
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
// Mesa's OpenGL refuses an extension line here, so OpenGL computes in fp32. A libplacebo that is
// built with glslang alone does not define VULKAN.
#if (defined(VULKAN) || defined(GL_EXT_spirv_intrinsics)) && defined(GL_EXT_shader_explicit_arithmetic_types_float16)
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : enable
#define real4 f16vec4
#define real4x4 f16mat4
#define widen(words) f16vec4(unpackFloat2x16((words).x), unpackFloat2x16((words).y))
#define widen_swapped(words) widen(words >> 16 | words << 16)
uvec2 narrow(real4 v) { return uvec2(packFloat2x16(v.xy), packFloat2x16(v.zw)); }
#else
#define real4 vec4
#define real4x4 mat4
#define widen(words) vec4(unpackHalf2x16((words).x), unpackHalf2x16((words).y))
#define widen_swapped(words) widen(words).yxwz
uvec2 narrow(real4 v) { return uvec2(packHalf2x16(v.xy), packHalf2x16(v.zw)); }
#endif

#if defined(VULKAN) || defined(GL_EXT_spirv_intrinsics)
#extension GL_EXT_control_flow_attributes : enable
#define ROLLED [[dont_unroll]]
#define UNROLLED [[unroll]]
#else
#define ROLLED
#define UNROLLED
#endif
#define float2 vec2
#define float3 vec3
#define float4 vec4
#define inside(pixel) (all(greaterThanEqual(pixel, ivec2(0))) && all(lessThan(pixel, size)))
// Signed / and % take a dozen instructions. These are exact for the small counts within a tile.
#define quotient(i, n) ((i) * ((1 << 22) / (n) + 1) >> 22)
#define remainder(i, n) ((i) - quotient(i, n) * (n))

// A workgroup keeps 16x40 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 16x40 pixels, whose border spoils as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[1336];
#define cell(i) tile[i]
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 0) * 81 + (offset.y + 0) * 2; }

// Words are stored with one added to their exponent, so that none is a denormal or a NaN.
uvec4 table_cell(int i) {
	return floatBitsToUint(texelFetch(upf998b9e9_table, ivec2(i & 1023, i >> 10), 0)) - 0x00800000u;
}
uvec4 table_bytes(int i) {
	uvec4 words = table_cell(i);
	return words ^ (words >> 31) * 0x7F000000u;
}
#define constant_at(i) uintBitsToFloat(cell(i))

// This spelling of the dot product also compiles with older glslang.
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(extensions = ["SPV_KHR_integer_dot_product"], capabilities = [6019, 6018], id = 4450)
int dot_bytes(uint a, uint b, spirv_literal int format);
#define mac8(sum, w, v) (sum + ivec4(dot_bytes(v, w.x, 0), dot_bytes(v, w.y, 0), dot_bytes(v, w.z, 0), dot_bytes(v, w.w, 0)))

// From 0..1. An offset of 1.5 * 2^23 leaves the rounded value in the low bits.
uint to_bytes(vec4 v) {
	uvec4 bits = floatBitsToUint(v * 238.0 + 12582793.0);
	return (bits.x & 255u) | (bits.y & 255u) << 8 | (bits.z & 255u) << 16 | bits.w << 24;
}
// Textures keep only normal halves intact, so each pair of bytes travels as one.
uvec2 flip_negatives(uvec2 words) { return words ^ (words >> 15 & 0x00010001u) * 0x7F00u; }
uvec2 bytes_to_plane(uvec2 words) { return flip_negatives(words) + 0x04000400u; }
uvec2 plane_to_bytes(uvec2 words) { return flip_negatives(words - 0x04000400u); }

void write_plane(int plane, ivec2 pixel, ivec2 size, uvec2 words) {
	imageStore(out_image, pixel + size * ivec2(plane % 1, plane / 1), vec4(widen(words)));
}
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_shader_subgroup_basic : require
#define HalfPixels coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA>
#define HalfWeights coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseB>
#define HalfSums coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>
#define FloatSums coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>
// A driver chooses the subgroups' size for each pass anew. A pass that gets another one, or reads
// from such a pass, marks its first texel, and the last then shows the picture as it is.
#define other_subgroups(threads) (gl_SubgroupSize != 32u || gl_NumSubgroups != uint(threads / 32))
#define SPOILT 0xFBFFFBFFu
#extension GL_EXT_shader_explicit_arithmetic_types_int8 : require
#define BytePixels coopmat<int8_t, gl_ScopeSubgroup, 16, 32, gl_MatrixUseA>
#define ByteWeights coopmat<int8_t, gl_ScopeSubgroup, 32, 16, gl_MatrixUseB>
#define IntSums coopmat<int, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>
// From 0..1. An offset of 1536 leaves the rounded value in a half's low byte.
HalfSums merge_bytes(HalfSums even, HalfSums odd) {
	UNROLLED for (int e = 0; e < even.length(); e += 2) {
		uint low = packFloat2x16(fma(f16vec2(even[e], even[e + 1]), f16vec2(238), f16vec2(1417)));
		uint high = packFloat2x16(fma(f16vec2(odd[e], odd[e + 1]), f16vec2(238), f16vec2(1417)));
		f16vec2 pairs = unpackFloat2x16((low & 0x00FF00FFu) | (high << 8 & 0xFF00FF00u));
		even[e] = pairs.x;
		even[e + 1] = pairs.y;
	}
	return even;
}
uvec2 read_3(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(upf998b9e9_pass4_raw, pixel + size * ivec2(plane % 1, plane / 1), 0);
	return narrow(real4(v));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = imageSize(out_image) / ivec2(1, 1);
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(16, 40);

	// Biases and other per-channel constants
	for (int n = 0; n < 1; n++) {
		int i = thread + n * 128;
		if (i < 4) {
			set_cell(1296 + i, table_cell(i + 12));
		}
	}

	// layers[8]: 3x3 convolution, 8 to 8 channels, in int8
	{
		// A thread computes 1x5 pixels of 8 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = (thread >> 4);
		int group = (team >> 3);
		ivec2 offset = ivec2((thread & 15), (team & 7) * 5);
		ivec4 sum0_0 = ivec4(0);
		ivec4 sum0_1 = ivec4(0);
		ivec4 sum1_0 = ivec4(0);
		ivec4 sum1_1 = ivec4(0);
		ivec4 sum2_0 = ivec4(0);
		ivec4 sum2_1 = ivec4(0);
		ivec4 sum3_0 = ivec4(0);
		ivec4 sum3_1 = ivec4(0);
		ivec4 sum4_0 = ivec4(0);
		ivec4 sum4_1 = ivec4(0);
		// The weights pass from the table through shared memory, a stage at a time.
		{
			uvec4 next0 = table_bytes(126 + min(thread, 35));
			ROLLED for (int stage = 0; stage < 1; stage++) {
				if (thread < 36) { set_cell(1300 + thread, next0); }
				barrier();
				if (thread < 128) {
					ROLLED for (int part = 0; part < 3; part++) {
						int turn = stage * 3 + part;
						int weights = 1300 + part * 12;
						// A turn is one column of the kernel, over 8 input channels.
						int unit = quotient(turn, 3);
						ivec2 top = origin + offset + ivec2(remainder(turn, 3), 0) - 1;
						uvec4 in0 = uvec4(plane_to_bytes(read_3(2 * unit, clamp(top + ivec2(0, 0), ivec2(0), size - 1), size)), uvec2(0u));
						uvec4 in1 = uvec4(plane_to_bytes(read_3(2 * unit, clamp(top + ivec2(0, 1), ivec2(0), size - 1), size)), uvec2(0u));
						uvec4 in2 = uvec4(plane_to_bytes(read_3(2 * unit, clamp(top + ivec2(0, 2), ivec2(0), size - 1), size)), uvec2(0u));
						uvec4 in3 = uvec4(plane_to_bytes(read_3(2 * unit, clamp(top + ivec2(0, 3), ivec2(0), size - 1), size)), uvec2(0u));
						uvec4 in4 = uvec4(plane_to_bytes(read_3(2 * unit, clamp(top + ivec2(0, 4), ivec2(0), size - 1), size)), uvec2(0u));
						uvec4 in5 = uvec4(plane_to_bytes(read_3(2 * unit, clamp(top + ivec2(0, 5), ivec2(0), size - 1), size)), uvec2(0u));
						uvec4 in6 = uvec4(plane_to_bytes(read_3(2 * unit, clamp(top + ivec2(0, 6), ivec2(0), size - 1), size)), uvec2(0u));
						int blocks = weights + group * 12;
						uvec4 w;
						uint x0_0 = in0.x;
						uint x0_1 = in0.y;
						uint x1_0 = in1.x;
						uint x1_1 = in1.y;
						uint x2_0 = in2.x;
						uint x2_1 = in2.y;
						uint x3_0 = in3.x;
						uint x3_1 = in3.y;
						uint x4_0 = in4.x;
						uint x4_1 = in4.y;
						uint x5_0 = in5.x;
						uint x5_1 = in5.y;
						uint x6_0 = in6.x;
						uint x6_1 = in6.y;
						w = cell(blocks);
						sum0_0 = mac8(sum0_0, w, x0_0);
						sum1_0 = mac8(sum1_0, w, x1_0);
						sum2_0 = mac8(sum2_0, w, x2_0);
						sum3_0 = mac8(sum3_0, w, x3_0);
						sum4_0 = mac8(sum4_0, w, x4_0);
						w = cell(blocks + 1);
						sum0_1 = mac8(sum0_1, w, x0_0);
						sum1_1 = mac8(sum1_1, w, x1_0);
						sum2_1 = mac8(sum2_1, w, x2_0);
						sum3_1 = mac8(sum3_1, w, x3_0);
						sum4_1 = mac8(sum4_1, w, x4_0);
						w = cell(blocks + 2);
						sum0_0 = mac8(sum0_0, w, x0_1);
						sum1_0 = mac8(sum1_0, w, x1_1);
						sum2_0 = mac8(sum2_0, w, x2_1);
						sum3_0 = mac8(sum3_0, w, x3_1);
						sum4_0 = mac8(sum4_0, w, x4_1);
						w = cell(blocks + 3);
						sum0_1 = mac8(sum0_1, w, x0_1);
						sum1_1 = mac8(sum1_1, w, x1_1);
						sum2_1 = mac8(sum2_1, w, x2_1);
						sum3_1 = mac8(sum3_1, w, x3_1);
						sum4_1 = mac8(sum4_1, w, x4_1);
						w = cell(blocks + 4);
						sum0_0 = mac8(sum0_0, w, x1_0);
						sum1_0 = mac8(sum1_0, w, x2_0);
						sum2_0 = mac8(sum2_0, w, x3_0);
						sum3_0 = mac8(sum3_0, w, x4_0);
						sum4_0 = mac8(sum4_0, w, x5_0);
						w = cell(blocks + 5);
						sum0_1 = mac8(sum0_1, w, x1_0);
						sum1_1 = mac8(sum1_1, w, x2_0);
						sum2_1 = mac8(sum2_1, w, x3_0);
						sum3_1 = mac8(sum3_1, w, x4_0);
						sum4_1 = mac8(sum4_1, w, x5_0);
						w = cell(blocks + 6);
						sum0_0 = mac8(sum0_0, w, x1_1);
						sum1_0 = mac8(sum1_0, w, x2_1);
						sum2_0 = mac8(sum2_0, w, x3_1);
						sum3_0 = mac8(sum3_0, w, x4_1);
						sum4_0 = mac8(sum4_0, w, x5_1);
						w = cell(blocks + 7);
						sum0_1 = mac8(sum0_1, w, x1_1);
						sum1_1 = mac8(sum1_1, w, x2_1);
						sum2_1 = mac8(sum2_1, w, x3_1);
						sum3_1 = mac8(sum3_1, w, x4_1);
						sum4_1 = mac8(sum4_1, w, x5_1);
						w = cell(blocks + 8);
						sum0_0 = mac8(sum0_0, w, x2_0);
						sum1_0 = mac8(sum1_0, w, x3_0);
						sum2_0 = mac8(sum2_0, w, x4_0);
						sum3_0 = mac8(sum3_0, w, x5_0);
						sum4_0 = mac8(sum4_0, w, x6_0);
						w = cell(blocks + 9);
						sum0_1 = mac8(sum0_1, w, x2_0);
						sum1_1 = mac8(sum1_1, w, x3_0);
						sum2_1 = mac8(sum2_1, w, x4_0);
						sum3_1 = mac8(sum3_1, w, x5_0);
						sum4_1 = mac8(sum4_1, w, x6_0);
						w = cell(blocks + 10);
						sum0_0 = mac8(sum0_0, w, x2_1);
						sum1_0 = mac8(sum1_0, w, x3_1);
						sum2_0 = mac8(sum2_0, w, x4_1);
						sum3_0 = mac8(sum3_0, w, x5_1);
						sum4_0 = mac8(sum4_0, w, x6_1);
						w = cell(blocks + 11);
						sum0_1 = mac8(sum0_1, w, x2_1);
						sum1_1 = mac8(sum1_1, w, x3_1);
						sum2_1 = mac8(sum2_1, w, x4_1);
						sum3_1 = mac8(sum3_1, w, x5_1);
						sum4_1 = mac8(sum4_1, w, x6_1);
					}
				}
				barrier();
			}
		}
		if (thread < 128) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(constant_at(1296 + group * 2));
			float4 constant1_0 = float4(constant_at(1298 + group * 2));
			float4 constant0_1 = float4(constant_at(1297 + group * 2));
			float4 constant1_1 = float4(constant_at(1299 + group * 2));
			int top = cell_at(offset) + group * 2;
			float4 y0_0 = float4(sum0_0);
			y0_0 = y0_0 * constant0_0 + constant1_0;
			y0_0 = clamp(y0_0, float4(0.0), float4(1.0));
			float4 y0_1 = float4(sum0_1);
			y0_1 = y0_1 * constant0_1 + constant1_1;
			y0_1 = clamp(y0_1, float4(0.0), float4(1.0));
			set_cell(top, uvec4(to_bytes(float4(y0_0)), to_bytes(float4(y0_1)), 0u, 0u));
			set_cell(top + 1, uvec4(0u, 0u, 0u, 0u));
			float4 y1_0 = float4(sum1_0);
			y1_0 = y1_0 * constant0_0 + constant1_0;
			y1_0 = clamp(y1_0, float4(0.0), float4(1.0));
			float4 y1_1 = float4(sum1_1);
			y1_1 = y1_1 * constant0_1 + constant1_1;
			y1_1 = clamp(y1_1, float4(0.0), float4(1.0));
			set_cell(top + 2, uvec4(to_bytes(float4(y1_0)), to_bytes(float4(y1_1)), 0u, 0u));
			set_cell(top + 2 + 1, uvec4(0u, 0u, 0u, 0u));
			float4 y2_0 = float4(sum2_0);
			y2_0 = y2_0 * constant0_0 + constant1_0;
			y2_0 = clamp(y2_0, float4(0.0), float4(1.0));
			float4 y2_1 = float4(sum2_1);
			y2_1 = y2_1 * constant0_1 + constant1_1;
			y2_1 = clamp(y2_1, float4(0.0), float4(1.0));
			set_cell(top + 4, uvec4(to_bytes(float4(y2_0)), to_bytes(float4(y2_1)), 0u, 0u));
			set_cell(top + 4 + 1, uvec4(0u, 0u, 0u, 0u));
			float4 y3_0 = float4(sum3_0);
			y3_0 = y3_0 * constant0_0 + constant1_0;
			y3_0 = clamp(y3_0, float4(0.0), float4(1.0));
			float4 y3_1 = float4(sum3_1);
			y3_1 = y3_1 * constant0_1 + constant1_1;
			y3_1 = clamp(y3_1, float4(0.0), float4(1.0));
			set_cell(top + 6, uvec4(to_bytes(float4(y3_0)), to_bytes(float4(y3_1)), 0u, 0u));
			set_cell(top + 6 + 1, uvec4(0u, 0u, 0u, 0u));
			float4 y4_0 = float4(sum4_0);
			y4_0 = y4_0 * constant0_0 + constant1_0;
			y4_0 = clamp(y4_0, float4(0.0), float4(1.0));
			float4 y4_1 = float4(sum4_1);
			y4_1 = y4_1 * constant0_1 + constant1_1;
			y4_1 = clamp(y4_1, float4(0.0), float4(1.0));
			set_cell(top + 8, uvec4(to_bytes(float4(y4_0)), to_bytes(float4(y4_1)), 0u, 0u));
			set_cell(top + 8 + 1, uvec4(0u, 0u, 0u, 0u));
		}
	}

	// Saved for a later pass
	barrier();
	for (int n = 0; n < 5; n++) {
		int i = thread + n * 128;
		if (i < 640) {
			int square = i >> 2;
			ivec2 offset = ivec2((square & 7), (square >> 3)) * 2 + (ivec2(i, i >> 1) & ivec2(1));
			ivec2 pixel = origin + offset;
			if (inside(pixel)) {
				uvec4 out0 = cell(cell_at(offset));
				write_plane(0, pixel, size, bytes_to_plane(out0.xy));
			}
		}
	}

	// The thread that wrote the first texel marks it if it is spoilt
	if (thread == 0 && origin == ivec2(0)) {
		bool spoilt = other_subgroups(128) || read_3(0, ivec2(0), size).x == SPOILT;
		if (spoilt) { write_plane(0, ivec2(0), size, uvec2(SPOILT)); }
	}
}

//!DESC tiny matrix-int8: pass 6 of 6
//!HOOK LUMA
//!BIND LUMA
//!BIND upf998b9e9_table
//!BIND upf998b9e9_pass5
//!COMPUTE 16 16 32 1
//!WIDTH LUMA.w 2 *
//!HEIGHT LUMA.h 2 *
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
// Mesa's OpenGL refuses an extension line here, so OpenGL computes in fp32. A libplacebo that is
// built with glslang alone does not define VULKAN.
#if (defined(VULKAN) || defined(GL_EXT_spirv_intrinsics)) && defined(GL_EXT_shader_explicit_arithmetic_types_float16)
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : enable
#define real4 f16vec4
#define real4x4 f16mat4
#define widen(words) f16vec4(unpackFloat2x16((words).x), unpackFloat2x16((words).y))
#define widen_swapped(words) widen(words >> 16 | words << 16)
uvec2 narrow(real4 v) { return uvec2(packFloat2x16(v.xy), packFloat2x16(v.zw)); }
#else
#define real4 vec4
#define real4x4 mat4
#define widen(words) vec4(unpackHalf2x16((words).x), unpackHalf2x16((words).y))
#define widen_swapped(words) widen(words).yxwz
uvec2 narrow(real4 v) { return uvec2(packHalf2x16(v.xy), packHalf2x16(v.zw)); }
#endif

#if defined(VULKAN) || defined(GL_EXT_spirv_intrinsics)
#extension GL_EXT_control_flow_attributes : enable
#define ROLLED [[dont_unroll]]
#define UNROLLED [[unroll]]
#else
#define ROLLED
#define UNROLLED
#endif
#define float2 vec2
#define float3 vec3
#define float4 vec4
#define inside(pixel) (all(greaterThanEqual(pixel, ivec2(0))) && all(lessThan(pixel, size)))
// Signed / and % take a dozen instructions. These are exact for the small counts within a tile.
#define quotient(i, n) ((i) * ((1 << 22) / (n) + 1) >> 22)
#define remainder(i, n) ((i) - quotient(i, n) * (n))

// A workgroup keeps 8x8 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 8x8 pixels, whose border spoils as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[140];
#define cell(i) tile[i]
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 0) * 17 + (offset.y + 0) * 2; }

// Whatever a picture has done to the network, no NaN or infinity leaves it: nothing above 8192 does.
float half_at(int i, int channel) {
	uint bits = cell_word(i + (channel >> 3), channel >> 1 & 3) >> (channel & 1) * 16;
	return unpackHalf2x16((bits & 0x8000u) | min(bits & 0x7FFFu, 0x7000u)).x;
}

// The plane may be stored rotated or flipped.
vec4 sample_source(vec2 at) { return LUMA_tex(LUMA_map(vec2(-0.5)) + LUMA_rot * at * LUMA_pt); }
float source_at(vec2 at) {
	vec4 rgb = sample_source(at);
	return rgb.r;
}
float source(ivec2 pixel) { return source_at(vec2(pixel) + 0.5); }
// Bilinear by hand: some texture units filter 8-bit video with 8-bit precision.
float source_between(vec2 at) {
	vec2 texel = LUMA_map(vec2(-0.5)) * LUMA_size + LUMA_rot * at - 0.5;
	vec2 corner = (floor(texel) + 1.0) * LUMA_pt, f = texel - floor(texel);
	vec4 weights = vec4(1.0 - f.x, f.x, f.x, 1.0 - f.x) * vec4(f.y, f.y, 1.0 - f.y, 1.0 - f.y);
	vec3 rgb = LUMA_mul * vec3(dot(weights, textureGather(LUMA_raw, corner, 0)),
		dot(weights, textureGather(LUMA_raw, corner, 1)), dot(weights, textureGather(LUMA_raw, corner, 2)));
	return rgb.r;
}

// Words are stored with one added to their exponent, so that none is a denormal or a NaN.
uvec4 table_cell(int i) {
	return floatBitsToUint(texelFetch(upf998b9e9_table, ivec2(i & 1023, i >> 10), 0)) - 0x00800000u;
}
uvec4 table_bytes(int i) {
	uvec4 words = table_cell(i);
	return words ^ (words >> 31) * 0x7F000000u;
}
#define constant_at(i) uintBitsToFloat(cell(i))

// This spelling of the dot product also compiles with older glslang.
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(extensions = ["SPV_KHR_integer_dot_product"], capabilities = [6019, 6018], id = 4450)
int dot_bytes(uint a, uint b, spirv_literal int format);
#define mac8(sum, w, v) (sum + ivec4(dot_bytes(v, w.x, 0), dot_bytes(v, w.y, 0), dot_bytes(v, w.z, 0), dot_bytes(v, w.w, 0)))

// From 0..1. An offset of 1.5 * 2^23 leaves the rounded value in the low bits.
uint to_bytes(vec4 v) {
	uvec4 bits = floatBitsToUint(v * 238.0 + 12582793.0);
	return (bits.x & 255u) | (bits.y & 255u) << 8 | (bits.z & 255u) << 16 | bits.w << 24;
}
// Textures keep only normal halves intact, so each pair of bytes travels as one.
uvec2 flip_negatives(uvec2 words) { return words ^ (words >> 15 & 0x00010001u) * 0x7F00u; }
uvec2 bytes_to_plane(uvec2 words) { return flip_negatives(words) + 0x04000400u; }
uvec2 plane_to_bytes(uvec2 words) { return flip_negatives(words - 0x04000400u); }

void write_pixel(ivec2 at, float value) { imageStore(out_image, at, vec4(value, 0.0, 0.0, 1.0)); }

// Packed 4:4:4 video has all its channels in this plane, in an order that a shader cannot learn. The
// network then enlarges the first, and Catmull-Rom the others.
bool is_packed() { return sample_source(vec2(0.5)).gb != vec2(0.0); }
float catmull_rom(float x) { return x < 1.0 ? (1.5 * x - 2.5) * x * x + 1.0 : ((2.5 - 0.5 * x) * x - 4.0) * x + 2.0; }
void write_packed(ivec2 at, ivec2 size, float value) {
	vec2 centre = (vec2(at) + 0.5) / 2.0 - 0.5;
	vec4 sum = vec4(0.0);
	// Unrolled, this would take registers from the usual case. Only an unknown count prevents that.
	ROLLED for (float i = 0.0; i < 4.0 * min(float(size.x), 1.0); i += 0.25) {
		vec2 tap = floor(centre) + vec2(4.0 * fract(i), floor(i)) - 1.0, away = abs(tap - centre);
		sum += catmull_rom(away.x) * catmull_rom(away.y) * sample_source(clamp(tap, vec2(0.0), vec2(size - 1)) + 0.5);
	}
	imageStore(out_image, at, vec4(value, sum.gba));
}
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_shader_subgroup_basic : require
#define HalfPixels coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA>
#define HalfWeights coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseB>
#define HalfSums coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>
#define FloatSums coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>
// A driver chooses the subgroups' size for each pass anew. A pass that gets another one, or reads
// from such a pass, marks its first texel, and the last then shows the picture as it is.
#define other_subgroups(threads) (gl_SubgroupSize != 32u || gl_NumSubgroups != uint(threads / 32))
#define SPOILT 0xFBFFFBFFu
#extension GL_EXT_shader_explicit_arithmetic_types_int8 : require
#define BytePixels coopmat<int8_t, gl_ScopeSubgroup, 16, 32, gl_MatrixUseA>
#define ByteWeights coopmat<int8_t, gl_ScopeSubgroup, 32, 16, gl_MatrixUseB>
#define IntSums coopmat<int, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>
// From 0..1. An offset of 1536 leaves the rounded value in a half's low byte.
HalfSums merge_bytes(HalfSums even, HalfSums odd) {
	UNROLLED for (int e = 0; e < even.length(); e += 2) {
		uint low = packFloat2x16(fma(f16vec2(even[e], even[e + 1]), f16vec2(238), f16vec2(1417)));
		uint high = packFloat2x16(fma(f16vec2(odd[e], odd[e + 1]), f16vec2(238), f16vec2(1417)));
		f16vec2 pairs = unpackFloat2x16((low & 0x00FF00FFu) | (high << 8 & 0xFF00FF00u));
		even[e] = pairs.x;
		even[e + 1] = pairs.y;
	}
	return even;
}
uvec2 read_4(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(upf998b9e9_pass5_raw, pixel + size * ivec2(plane % 1, plane / 1), 0);
	return narrow(real4(v));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = imageSize(out_image) / ivec2(2, 2);
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(8, 8);

	// Biases and other per-channel constants
	for (int n = 0; n < 1; n++) {
		int i = thread + n * 32;
		if (i < 2) {
			set_cell(136 + i, table_cell(i + 16));
		}
	}

	// layers[10]: 1x1 convolution, 8 to 4 channels, in int8
	{
		// A thread computes 1x2 pixels of 4 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = (thread >> 3);
		int group = (team >> 2);
		ivec2 offset = ivec2((thread & 7), (team & 3) * 2);
		ivec4 sum0_0 = ivec4(0);
		ivec4 sum1_0 = ivec4(0);
		// The weights pass from the table through shared memory, a stage at a time.
		{
			uvec4 next0 = table_bytes(162 + min(thread, 1));
			ROLLED for (int stage = 0; stage < 1; stage++) {
				if (thread < 2) { set_cell(138 + thread, next0); }
				barrier();
				if (thread < 32) {
					ROLLED for (int part = 0; part < 1; part++) {
						int turn = stage * 1 + part;
						int weights = 138 + part * 2;
						// A turn is one column of the kernel, over 8 input channels.
						int unit = turn;
						ivec2 top = origin + offset + ivec2((turn & 0), 0) - 0;
						uvec4 in0 = uvec4(plane_to_bytes(read_4(2 * unit, clamp(top + ivec2(0, 0), ivec2(0), size - 1), size)), uvec2(0u));
						uvec4 in1 = uvec4(plane_to_bytes(read_4(2 * unit, clamp(top + ivec2(0, 1), ivec2(0), size - 1), size)), uvec2(0u));
						int blocks = weights + group * 2;
						uvec4 w;
						uint x0_0 = in0.x;
						uint x0_1 = in0.y;
						uint x1_0 = in1.x;
						uint x1_1 = in1.y;
						w = cell(blocks);
						sum0_0 = mac8(sum0_0, w, x0_0);
						sum1_0 = mac8(sum1_0, w, x1_0);
						w = cell(blocks + 1);
						sum0_0 = mac8(sum0_0, w, x0_1);
						sum1_0 = mac8(sum1_0, w, x1_1);
					}
				}
				barrier();
			}
		}
		if (thread < 32) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(constant_at(136 + group * 1));
			float4 constant1_0 = float4(constant_at(137 + group * 1));
			int top = cell_at(offset) + group * 2;
			float4 y0_0 = float4(sum0_0);
			y0_0 = y0_0 * constant0_0 + constant1_0;
			set_cell(top, uvec4(narrow(real4(y0_0)), uvec2(0u)));
			set_cell(top + 1, uvec4(uvec2(0u), uvec2(0u)));
			float4 y1_0 = float4(sum1_0);
			y1_0 = y1_0 * constant0_0 + constant1_0;
			set_cell(top + 2, uvec4(narrow(real4(y1_0)), uvec2(0u)));
			set_cell(top + 2 + 1, uvec4(uvec2(0u), uvec2(0u)));
		}
	}

	// Pixel shuffle: a thread writes one phase of some pixels
	bool spoilt = other_subgroups(32) || read_4(0, ivec2(0), size).x == SPOILT;
	barrier();
	bool rare = is_packed() || spoilt;
	if (!rare) {
		int phase = (thread & 3);
		int place = (thread >> 2);
		ivec2 within = ivec2((phase & 1), (phase >> 1));
		ivec2 first = ivec2((place & 7), (place >> 3));
		ivec2 end = min(size - origin, ivec2(8, 8));
		if (place < 8) {
			ROLLED for (int m = 0; m < 1; m++) {
				UNROLLED for (int n = 0; n < 8; n++) {
					ivec2 offset = min(first + ivec2(m * 8, n * 1), end - 1);
					ivec2 pixel = origin + offset;
					float value = float(half_at(cell_at(offset), phase)) + source_between(float2(pixel) + (float2(within) + 0.5) * 0.5);
					if (first.x + m * 8 < end.x && first.y + n * 1 < end.y) { write_pixel(pixel * 2 + within, value); }
				}
			}
		}
	}
	if (rare) {
		int phase = (thread & 3);
		int place = (thread >> 2);
		ivec2 within = ivec2((phase & 1), (phase >> 1));
		ivec2 first = ivec2((place & 7), (place >> 3));
		ivec2 end = min(size - origin, ivec2(8, 8));
		if (place < 8) {
			ROLLED for (int m = 0; m < 1; m++) {
				ROLLED for (int n = 0; n < 8; n++) {
					ivec2 offset = min(first + ivec2(m * 8, n * 1), end - 1);
					ivec2 pixel = origin + offset;
					float value = spoilt ? source(pixel) : float(half_at(cell_at(offset), phase)) + source_between(float2(pixel) + (float2(within) + 0.5) * 0.5);
					if (first.x + m * 8 < end.x && first.y + n * 1 < end.y) { write_packed(pixel * 2 + within, size, value); }
				}
			}
		}
	}
}
