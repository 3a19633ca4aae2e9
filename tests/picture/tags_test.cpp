// A result means what its input meant.

#include "picture/picture_file.h"
#include "picture/their_files.h"
#include "support/shell.h"
#include "support/testing.h"
#include "system/files.h"

#include <lcms2.h>

#include <cmath>

using namespace upshade;
using namespace upshade::test;
using namespace std::string_literals;

namespace {

/// Runs `upscale` on files that it writes.
class Conversions {
public:
    Conversions() { write_file(dir_ / "same.json", R"({"kernel": [[1]]})"); }

    Outcome run(const std::string& file, const std::string& output,
                const std::string& model = "same.json") const {
        write_file(dir_ / "in", file);
        return run_upshade({"upscale", model, "in", output, "--cpu"}, dir_.path());
    }

    TaggedPicture result(const std::string& file, const std::string& output,
                         const std::string& model = "same.json") const {
        const Outcome outcome = run(file, output, model);
        INFO(outcome.err);
        REQUIRE(outcome.status == 0);
        return read_tagged_picture(dir_ / output);
    }

    std::string bytes(const std::string& output) const { return read_file(dir_ / output); }

private:
    TempDir dir_;
};

/// With a gamma of 1.8, and in RGB the primaries of Display P3.
std::string their_profile(bool grey) {
    const cmsCIExyY white{0.3127, 0.329, 1};
    const cmsCIExyYTRIPLE primaries{{0.68, 0.32, 1}, {0.265, 0.69, 1}, {0.15, 0.06, 1}};
    cmsToneCurve* curve = cmsBuildGamma(nullptr, 1.8);
    const std::array curves{curve, curve, curve};
    cmsHPROFILE profile = grey ? cmsCreateGrayProfile(&white, curve)
                               : cmsCreateRGBProfile(&white, &primaries, curves.data());
    cmsUInt32Number size = 0;
    cmsSaveProfileToMem(profile, nullptr, &size);
    std::string bytes(size, '\0');
    cmsSaveProfileToMem(profile, bytes.data(), &size);
    cmsCloseProfile(profile);
    cmsFreeToneCurve(curve);
    return bytes;
}

/// The light that a viewer makes of these values, by a profile.
cmsCIExyY light_of(const std::string& bytes, std::array<float, 3> values) {
    cmsHPROFILE profile = cmsOpenProfileFromMem(bytes.data(), bytes.size());
    REQUIRE(profile != nullptr);
    cmsHPROFILE xyz = cmsCreateXYZProfile();
    cmsHTRANSFORM transform = cmsCreateTransform(
        profile, cmsGetColorSpace(profile) == cmsSigGrayData ? TYPE_GRAY_FLT : TYPE_RGB_FLT, xyz,
        TYPE_XYZ_DBL, INTENT_RELATIVE_COLORIMETRIC, 0);
    cmsCIEXYZ light;
    cmsDoTransform(transform, values.data(), &light, 1);
    cmsDeleteTransform(transform);
    cmsCloseProfile(xyz);
    cmsCloseProfile(profile);
    cmsCIExyY result;
    cmsXYZ2xyY(&result, &light);
    return result;
}

double light_of_half(const std::string& profile) {
    return light_of(profile, {0.5, 0.5, 0.5}).Y;
}

Segments profile_segment(const std::string& profile) {
    return {{2, "ICC_PROFILE\0\1\1"s + profile}};
}

/// Big-endian, with 300 by 100 pixels to the inch.
std::string exif_with(std::uint32_t orientation) {
    return "MM\0*\0\0\0\x08\0\3"s + big_endian({0x1120003, 1, orientation << 16, 0x11A0005, 1, 50,
                                                0x11B0005, 1, 58, 0, 300, 1, 100, 1});
}

const std::string p3_chromaticities =
    big_endian({31270, 32900, 68000, 32000, 26500, 69000, 15000, 6000});

} // namespace

TEST_CASE("a profile and the size in print pass from each format to each") {
    const Conversions files;
    const Image picture = noise(3, 12, 9, 1);
    const std::string profile = their_profile(false);
    const std::string output = GENERATE("out.png", "out.jpg", "out.webp");
    for (const std::string& file :
         {with_chunks(png_of(picture), {{"iCCP", profile_chunk(profile)},
                                        {"pHYs", big_endian({11811, 11811}) + '\1'}}),
          jpeg_of(picture, profile_segment(profile), 300),
          webp_of(picture, {{"ICCP", profile}, {"EXIF", exif_with(1)}})}) {
        const Tags tags = files.result(file, output, "tiny").tags;
        CHECK(tags.profile == profile);
        const Density density = tags.density.value_or(Density{});
        CHECK(density.per_inch);
        CHECK(std::abs(density.x - 600) < 0.02);
    }
}

TEST_CASE("a picture without tags gets none") {
    const Conversions files;
    const Image picture = noise(3, 12, 9, 1);
    const std::string output = GENERATE("out.png", "out.jpg", "out.webp");
    for (const std::string& file : {png_of(picture), jpeg_of(picture), webp_of(picture)}) {
        const Tags tags = files.result(file, output).tags;
        CHECK((tags.profile.empty() && tags.chunks.empty() && !tags.gamma && !tags.density));
    }
}

TEST_CASE("a profile still holds where the format needs other channels") {
    const Conversions files;
    const Image grey = noise(1, 12, 9, 1);
    const std::string output = GENERATE("out.png", "out.jpg", "out.webp");
    const bool is_grey = GENERATE(true, false);
    // Some programs pad it, too.
    const TaggedPicture result =
        files.result(jpeg_of(grey, profile_segment(their_profile(is_grey) + "\0\0\0"s)), output);
    const bool stays_grey = is_grey && output != "out.webp";
    CHECK(result.image.channels == (stays_grey ? 1 : 3));
    CHECK(result.tags.profile.substr(16, 4) == (stays_grey ? "GRAY" : "RGB "));
    CHECK(std::abs(light_of_half(result.tags.profile) - std::pow(0.5, 1.8)) < 1e-3);
}

TEST_CASE("PNG's colour chunks pass to a PNG as they are") {
    const Conversions files;
    const Chunks chunks =
        GENERATE(Chunks{{"gAMA", big_endian({100000})}, {"cHRM", p3_chromaticities}},
                 Chunks{{"sRGB", "\1"}, {"pHYs", big_endian({1, 4}) + '\0'}},
                 Chunks{{"cICP", "\x09\x10\0\1"s},
                        {"mDCV", big_endian({1, 2, 3, 4, 5, 6})},
                        {"cLLI", big_endian({10000000, 4000000})}});
    files.result(with_chunks(png_of(noise(3, 12, 9, 1)), chunks), "out.png", "tiny");
    for (const auto& [name, content] : chunks)
        CHECK(files.bytes("out.png").find(name + content) != std::string::npos);
}

TEST_CASE("PNG's colour chunks become a profile in the other formats, or are refused") {
    const Conversions files;
    const std::string output = GENERATE("out.jpg", "out.webp");
    const auto png = [](const Chunks& chunks, int channels = 3) {
        return with_chunks(png_of(noise(channels, 12, 9, 1)), chunks);
    };
    const auto profile = [&](const Chunks& chunks, int channels = 3) {
        return files.result(png(chunks, channels), output).tags.profile;
    };
    for (const int channels : {1, 3})
        CHECK(std::abs(light_of_half(profile({{"gAMA", big_endian({50000})}}, channels)) - 0.25) <
              1e-3);
    const cmsCIExyY red = light_of(their_profile(false), {1, 0, 0});
    for (const Chunks& p3 : {Chunks{{"cHRM", p3_chromaticities}},
                             Chunks{{"cICP", "\x0C\x0D\0\1"s}, {"gAMA", big_endian({100000})}}}) {
        const std::string made = profile(p3);
        CHECK(std::abs(light_of(made, {1, 0, 0}).x - red.x) < 1e-3);
        // By sRGB's curve.
        CHECK(std::abs(light_of_half(made) - 0.214) < 1e-3);
    }
    CHECK(profile({{"sRGB", "\1"}, {"gAMA", big_endian({45455})}}).empty());

    const Outcome hdr = files.run(png({{"cICP", "\x09\x10\0\1"s}}), output);
    CHECK(hdr.status == 1);
    CHECK_CONTAINS(hdr.err, "HDR");
}

TEST_CASE("a camera's Adobe RGB is kept, though only its Exif tells") {
    // Each directory has one entry: the first two point to the next, and the last says R03.
    const std::string exif = "Exif\0\0MM\0*\0\0\0\x08\0\1"s + big_endian({0x87690004, 1, 26, 0}) +
                             "\0\1"s + big_endian({0xA0050004, 1, 44, 0}) + "\0\1"s +
                             big_endian({0x10002, 4}) + "R03\0\0\0\0\0"s;
    const std::string file = jpeg_of(noise(3, 12, 9, 1), {{1, exif}});
    // sRGB's green has 0.6.
    CHECK(light_of(Conversions().result(file, "out.jpg").tags.profile, {0, 1, 0}).y > 0.69);
}

TEST_CASE("16 bits stay 16 bits in a PNG, and their loss elsewhere is named") {
    const Conversions files;
    Png ramp{
        .colour_type = GENERATE(PNG_COLOR_TYPE_GRAY, PNG_COLOR_TYPE_RGB), .depth = 16, .width = 70};
    const int channels = ramp.colour_type == PNG_COLOR_TYPE_RGB ? 3 : 1;
    for (int i = 0; i < 70 * channels; ++i)
        ramp.row.insert(ramp.row.end(), {0x80, static_cast<png_byte>(i)});
    const Image result = files.result(file_of(ramp), "out.png").image;
    for (int i = 0; i < 70 * channels; ++i)
        CHECK(std::lround(result.at(i % channels, 1, i / channels) * 65535) == 0x8000 + i);
    CHECK_CONTAINS(files.run(file_of(ramp), "out.webp").err, "rounded to 8 bits");
}

TEST_CASE("every format is turned upright as its Exif says, wherever that lies") {
    const Conversions files;
    const Image picture = noise(3, 16, 9, 1);
    const std::uint32_t orientation = GENERATE(1, 2, 3, 4, 5, 6, 7, 8);
    // Where the stored pixel (1, 0) is shown.
    const auto [x, y] = std::array<std::pair<int, int>, 8>{
        {{1, 0}, {14, 0}, {14, 8}, {1, 8}, {0, 1}, {8, 1}, {8, 14}, {0, 14}}}[orientation - 1];
    Image marked = picture;
    for (float& value : marked.values)
        value /= 2;
    marked.at(1, 0, 1) = 1;
    const std::string exif = exif_with(orientation);
    for (const std::string& file :
         {with_chunks(png_of(marked), {{"eXIf", exif}}, orientation % 2 == 0),
          jpeg_of(marked, {{1, "http://ns.adobe.com/xap/1.0/\0<x/>"s}, {1, "Exif\0\0"s + exif}}),
          webp_of(marked, {{"EXIF", orientation % 2 == 0 ? "Exif\0\0"s + exif : exif}})}) {
        const TaggedPicture result = files.result(file, "out.webp");
        REQUIRE(result.image.width == (orientation >= 5 ? 9 : 16));
        CHECK(result.image.at(1, y, x) > 0.9);
        CHECK(result.tags.density.value_or(Density{}).x == (orientation >= 5 ? 100 : 300));
    }
}

TEST_CASE("damaged Exif, or a damaged profile, says nothing") {
    const Conversions files;
    const Image picture = noise(3, 12, 9, 1);
    const Image plain = files.result(jpeg_of(picture), "out.png").image;
    for (const Segments& damaged :
         {Segments{{1, "Exif\0\0MM\0*\xFF\xFF\xFF\xF0"s}}, profile_segment("no profile")}) {
        const TaggedPicture result = files.result(jpeg_of(picture, damaged), "out.png");
        CHECK(result.image == plain);
        CHECK(result.tags.profile.empty());
    }
}
