// Model: tiny (2x, luma)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.1.0 with --math matrix-int8 --gpu nvidia --matrix-shape 16x16x32 --subgroup 32 --shared-memory 48 --when 1.3
//
// Trained on pages of Pepper&Carrot by David Revoy (CC BY 4.0), the GB82 image set (CC0) and generated drawings. Training: models/train.py teacher --pictures DIR --steps 19001 --hold-out 4 --drawings 300 && models/train.py tiny --pictures DIR --steps 100793 --hold-out 4 --drawings 300
//
// Needs mpv 0.41 or later with gpu-api=vulkan, and a GPU by NVIDIA with matrix units.
// It does nothing on Android and spoils the picture in IINA: there, take the fragment file.
// Anywhere else, take the fp16 file.

//!TEXTURE up35cd412c_table
//!SIZE 164 1
//!FORMAT rgba32f
//!FILTER NEAREST
1d67fd387a696038805f1d38e8b082383bb1ef37ca4d4c38beee7238f3d66938f21340c026b259bfd7fcfd3f549f7cbedeb2e23f76b3e63fe2df6f3ea3760bbf13862238834b44388a525a385ae34a38ef33f137c7c53a385ba31938d7bd76384972f73e74e4c03ff5101d3f32f52b3f3a9a3f3feaa20bc04072ac3b80c6adbe049d28385073283849962b387ede0138bd883e388af30b3814dd943827af7d389fd7c03fbe09263f5db73f3fa334413fe180ed3e0148e33e09f3e43f719b383f9d4938384abc26380f23fb3701c05338bb3c5038ca6e7038980f8438fbaf40387735923fb0e38e3f4847a43ff5d05c3fb36f573fcc9da03fd969823fba4aaa3f04417f373fc172374a9d89373c2e5d37787999bc88ba09bc9c0d07bd80b810bcf2fe880b04188f2b05069012fbfc928a111e8d1806017f060ff39013eb027c050fef8b0000124f1f03055286ff148a16ec105c89fff5860318ff860907f5429df4047e075d1b7706d00f6d0cf4d27686fd4b7416f1f6880c53467f0942eb840cef1b8a0afe20861122037b1724f88b3510f878affa066b0f0e08789317de598989b27d04921b8ba326fd9f05cfda680a1309b00477f97684891d718203ffa41316f77b02cff96b88ff0282810ffa7819f009848b0c058224ea00770ed7187121ecfa8717022c758bfd1f701a09d1950df8156d850d1385060fdf8d00ea348216f40e930cd7d1501107f7781344fe7595e4245908f7f7848116b68f1aeef933231e007a022742a9a43425f712d11b5420e60b78080a248f1948f6a90701175a8217e37d9ade5c4fc9e508843e893f4ea8775477980c208014f51d65b3de145d6002b0410f2f0ac3950c03a7080a056e0d521acc011f1e4b0acf1a7c109efa958723218283d20564980df6869f390c73a523ec8288eeff8007b01f751bee2477870404920c121f878a01fe790a07ea7812f50b7a1704007b8707e589900a108209fd058988fdbc7186f9eb880b43007d81100a861eedf784011ab6818213775a9901045802f4f1a59bebdd3f8401fd960b0711870beeed5a0806e28b0000167494f4d977173af180aef5eca62d03108590ebe0a116fcf18c21212373b1df50598f03f8670605f5098d05faa483ee097d04f4f5328705f4a084fef58809f21fc78a2904858d060671340bf68987f9028b12caf59641f8e29e0a13fc79051df960d91d14799505f980060728560f0d017e09e7057c810ce8a9af0b0b838f1bf47f8900f87709f6ec830e09c569030a0d85040fff7d08c24096c7f215809b08f082070a0c3d1d0de57c08ccf251400dff9285e1fe86121d088691f1197b8f2f0b6b0b53ce791905078b88d714a810ef04940a00187d89030257f7f1077d851302799d1a078606fe05888335157183f2fe7c010cec99003127718d0001808a1c07868b09e4882deb0f7f03e92f981016f37689fc139c0502fc6204f102918812f09383ecf8728829018787c0143d3bfdf98706fa02548e9fc5cc14df009614e4d8768301f277070df580070877818203017594eee8aa283e22899bf202758626ff7c113d17650e1b1f6c02bbe2d7c812f9bb80d51e6b0305013928e2d6688fd61d9823a6c764b537968309288da2bfd15b6f025818a9150ff57f5e35f39c84edf74db809fecd8211f5f7853a17b39414fd0988f21148140dd99511090ae29423096023ba0f8290effc990af6d6a25027ee6d8675e8931bd40050cad030858ff9f95d9201cf588522078909b91a4e2a04f98309f9038284cee9879ef9fa7b85f1d55c99083ab284f1f1808cce21873b141280851e27780b1ad1a1a300e38b061243b684c4c99b0c4e205b0ae1f6a5a722039f10f402b4acecde61aac6e35e9ac3c4b6167761ae0914215f854c90a804cfdd94059c8d48157730999e7755a88af41c9f8bf5f0839c1e1318161c0664850bf6b409f6faf79b15fb4f84eef9518ef8e1f707001a9984d432778101eb7f211bd47b825ce78a0ce3168fa721369900cef09b842d0188830301820306087e03003d640801fa808ae215800738fe99140b14738c2df3888400fd8c0af71f663ff6097407f4fd770104e96890d6f29094140b608cfff7ad01f1ff8105efe08d9333de6d90fc01778544128d11fb0f89032b01858ede1b972a0108700a242db11f263a884deefd8e88dec89795f7fc8f831b08650af1f0a413f2fe7b84130e48a717177bca06f97d8148e9ae1b0c008b81f8f472100b17a88c0204860efdf96a2a36195d0801057d0312ca9390040a7814fc036817f81b961aff068b86fde57f97ce438c95fbfb7f0136ef869a3a159b02e90a6984ffe166b310037182071677c4bdf58683ed07730539f4b989fe072697e112750ffe3cca9c317796b42e8fe7774d8a9dbff9017078f10eb2f077f3b185a2216d2bb7f40987df03dd88f7d99e316f38221d62ff5d0794f63c50fdc76eb2f502f72c1cfbb63df8f281031b1959c3d8c39223fff88e0d0faff7631efaa403de025e9cebd5a59a01fc6e032d2a4401e6779c1ffa018f08e704c6050fe67681154a8e320d02b215f703838725205e852b164e9000f87b02f7017d29fe1a8003fe1b788c30eb86a6fe018280c9fb400ddc041484fd01790209dc8a9d08fb7386e3ff6b0639dd6b2808f37985ff0d6115e7511f9bfc0286846cb2ca4f2219768914f58f9d2a1a468bf2fd8180e62e6b15bf3c6b450cfc820914ba499b12015b8d1b194d820c07ba2e0004890201235c9be2f6a73002f7888504257ba90c01950a13fb8001c7e66f8e00f97f0123307101f8469b91fc007a02e3e35c88f4f9770df71861050708680a01ff7f86f2157009ee0c83a1e70f818cee0e800004016c16020b631b0e0b930c00fe80021902961200eb878105f99587fcf18a0506f68a04130f9400fcf27ca7fe0c8384dc15a2bdff058019f7079700fc169305f4f577a0aa20a6b00a396185f9fc81013b4b6da102f48e90f8f17d9bfb1e91990c257807f80073ac01fd778bff018283ec2c88aa010f8d92110e7b83f0127e9f0b09849c1e1fa0990af1670505057f821223569d02077f8cfafb8a820bfc728b070a6483f8ff8883a3389805fe057905cc117181ef0a6f82ec0a4d3ce2207820ee0e721fef0e6b06e1eea312fdfb81072a2b958908d69220383b991eff1c951b041091991a27828be6728d72f9778286dfc8d877f7b2612ecdbdb8f6074122458949920ae63cc4059f6072d09a0a7c054708639c5e775a254a232f39e06d0916b4098f0bde777668f50cac9f030e91054733dd30ea197f94120b7c0f211bba862037b5152e3a59120ced8a8ef7097a86f8f26ea61315588def13749406e87d83f70b73abf90411920e147811010285830c08709cf8068d9a010381b00b017b980cfe788604fc758f131495a906008081121688810ffd9c8a1b1a83870cf68996110084a604fe8281443e5225050387862c117bb11d0a61081e13a40d130e89091832940817137b9dee1c091fff037e06ef00491112f45c880ff46a8f07f36f8cff2f551d0af4618a0f07988ffe03808303fe6f9d1d18b209130b8d080801878b22156e040b04a18303ef8c87fc00830107f37d051606679407fd6d8905f57d8bf7e865860bf19093fc67182d7759a917d7642396dd76bbf6f97757a489e5609a26e4787813e2f4a4

//!DESC tiny matrix-int8: pass 1 of 6
//!HOOK LUMA
//!BIND LUMA
//!SAVE up35cd412c_pass1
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
			sum0 = fma(real4(0.0078125, -0.01953125, -1.4492188, 1.3886719), x, sum0);
			sum1 = fma(real4(-0.2421875, 0.19921875, 0.51953125, -0.04296875), x, sum1);
			x = real4(widen(uvec2(source_tile[corner + 1])));
			sum0 = fma(real4(1.6308594, -2.1875, 1.46875, -1.3046875), x, sum0);
			sum1 = fma(real4(-1.2753906, 0.17773438, -0.62890625, 1.6171875), x, sum1);
			x = real4(widen(uvec2(source_tile[corner + 2])));
			sum0 = fma(real4(-1.6484375, 0.02734375, -0.025390625, 0.18554688), x, sum0);
			sum1 = fma(real4(0.18164062, -0.076171875, -0.75390625, -0.14648438), x, sum1);
			x = real4(widen(uvec2(source_tile[corner + 10])));
			sum0 = fma(real4(0.00390625, -0.01171875, 0.029296875, -1.4492188), x, sum0);
			sum1 = fma(real4(0.87890625, 1.2011719, -0.2734375, -0.59375), x, sum1);
			x = real4(widen(uvec2(source_tile[corner + 11])));
			sum0 = fma(real4(-0.01171875, 2.1914062, -0.041015625, 0.6171875), x, sum0);
			sum1 = fma(real4(0.703125, -1.3613281, 1.3808594, -0.91796875), x, sum1);
			x = real4(widen(uvec2(source_tile[corner + 12])));
			sum0 = fma(real4(0.009765625, -0.01953125, 0.021484375, 0.6875), x, sum0);
			sum1 = fma(real4(-0.119140625, -0.09765625, -0.005859375, 0.044921875), x, sum1);
			x = real4(widen(uvec2(source_tile[corner + 20])));
			sum0 = fma(real4(0.0, 0.02734375, -0.015625, 0.0546875), x, sum0);
			sum1 = fma(real4(-0.072265625, -0.24804688, -0.69921875, 0.01171875), x, sum1);
			x = real4(widen(uvec2(source_tile[corner + 21])));
			sum0 = fma(real4(0.013671875, -0.015625, 0.0078125, 0.9941406), x, sum0);
			sum1 = fma(real4(-0.078125, 0.083984375, 0.23046875, 0.10546875), x, sum1);
			x = real4(widen(uvec2(source_tile[corner + 22])));
			sum0 = fma(real4(-0.005859375, 0.0078125, 0.00390625, -1.1738281), x, sum0);
			sum1 = fma(real4(0.0234375, 0.12109375, 0.23046875, -0.078125), x, sum1);
			sum0 = sum0 + real4(0.0, 0.0, -0.007873535, 0.0);
			sum0 = clamp(sum0, real4(0.0), real4(1.0));
			sum1 = sum1 + real4(0.04724121, 0.07086182, 0.0, 0.007873535);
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
//!BIND up35cd412c_table
//!BIND up35cd412c_pass1
//!SAVE up35cd412c_pass2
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
	return floatBitsToUint(texelFetch(up35cd412c_table, ivec2(i & 1023, i >> 10), 0)) - 0x00800000u;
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
	vec4 v = texelFetch(up35cd412c_pass1_raw, pixel + size * ivec2(plane % 1, plane / 1), 0);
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
//!BIND up35cd412c_table
//!BIND up35cd412c_pass2
//!SAVE up35cd412c_pass3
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
	return floatBitsToUint(texelFetch(up35cd412c_table, ivec2(i & 1023, i >> 10), 0)) - 0x00800000u;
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
	vec4 v = texelFetch(up35cd412c_pass2_raw, pixel + size * ivec2(plane % 1, plane / 1), 0);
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
//!BIND up35cd412c_table
//!BIND up35cd412c_pass3
//!SAVE up35cd412c_pass4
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
	return floatBitsToUint(texelFetch(up35cd412c_table, ivec2(i & 1023, i >> 10), 0)) - 0x00800000u;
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
	vec4 v = texelFetch(up35cd412c_pass3_raw, pixel + size * ivec2(plane % 1, plane / 1), 0);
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
//!BIND up35cd412c_table
//!BIND up35cd412c_pass4
//!SAVE up35cd412c_pass5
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
	return floatBitsToUint(texelFetch(up35cd412c_table, ivec2(i & 1023, i >> 10), 0)) - 0x00800000u;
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
	vec4 v = texelFetch(up35cd412c_pass4_raw, pixel + size * ivec2(plane % 1, plane / 1), 0);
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
//!BIND up35cd412c_table
//!BIND up35cd412c_pass5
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
	return floatBitsToUint(texelFetch(up35cd412c_table, ivec2(i & 1023, i >> 10), 0)) - 0x00800000u;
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
	vec4 v = texelFetch(up35cd412c_pass5_raw, pixel + size * ivec2(plane % 1, plane / 1), 0);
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
