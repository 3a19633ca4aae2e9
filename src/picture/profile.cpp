#include "picture/profile.h"

#include "core/error.h"

#include <lcms2.h>

#include <algorithm>
#include <cmath>
#include <memory>

namespace upshade {
namespace {

using Profile = std::unique_ptr<void, cmsBool (*)(cmsHPROFILE)>;

/// Light is (a * value + b) ^ exponent from `knee` up, and slope * value below: ICC's order.
using Curve = std::array<double, 5>;

constexpr Curve power_curve(double exponent) {
    return {exponent, 1, 0, 0, 0};
}

constexpr Curve srgb_curve{2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045};
constexpr Chromaticities srgb_primaries{0.3127, 0.329, 0.64, 0.33, 0.3, 0.6, 0.15, 0.06};

/// By the codes of ITU-T H.273, which cICP holds.
std::optional<Curve> coded_curve(int code) {
    switch (code) {
    case 1:
    case 6:
    case 14:
    case 15:
        return Curve{1 / 0.45, 1 / 1.099, 0.099 / 1.099, 1 / 4.5, 0.081};
    case 4:
        return power_curve(2.2);
    case 5:
        return power_curve(2.8);
    case 8:
        return power_curve(1);
    case 2: // Unspecified.
    case 13:
        return srgb_curve;
    default:
        return std::nullopt;
    }
}

std::optional<Chromaticities> coded_primaries(int code) {
    switch (code) {
    case 1:
    case 2:
        return srgb_primaries;
    case 4:
        return {{0.31, 0.316, 0.67, 0.33, 0.21, 0.71, 0.14, 0.08}};
    case 5:
        return {{0.3127, 0.329, 0.64, 0.33, 0.29, 0.6, 0.15, 0.06}};
    case 6:
    case 7:
        return {{0.3127, 0.329, 0.63, 0.34, 0.31, 0.595, 0.155, 0.07}};
    case 9:
        return {{0.3127, 0.329, 0.708, 0.292, 0.17, 0.797, 0.131, 0.046}};
    case 11:
        return {{0.314, 0.351, 0.68, 0.32, 0.265, 0.69, 0.15, 0.06}};
    case 12:
        return {{0.3127, 0.329, 0.68, 0.32, 0.265, 0.69, 0.15, 0.06}};
    default:
        return std::nullopt;
    }
}

Profile open_profile(std::string_view bytes) {
    return {bytes.empty() ? nullptr : cmsOpenProfileFromMem(bytes.data(), bytes.size()),
            cmsCloseProfile};
}

std::string saved_profile(const Profile& profile) {
    cmsUInt32Number size = 0;
    if (!profile || cmsSaveProfileToMem(profile.get(), nullptr, &size) == 0)
        fail("the picture's colour tags describe no colour space; only a PNG can keep them");
    std::string bytes(size, '\0');
    cmsSaveProfileToMem(profile.get(), bytes.data(), &size);
    // A fixed date in the header, so that the same input gives the same file.
    return bytes.replace(24, 12, std::string_view("\x07\xD0\0\1\0\1\0\0\0\0\0\0", 12));
}

std::string rgb_profile(const Chromaticities& c, cmsToneCurve* curve) {
    const cmsCIExyY white{c[0], c[1], 1};
    const cmsCIExyYTRIPLE primaries{{c[2], c[3], 1}, {c[4], c[5], 1}, {c[6], c[7], 1}};
    const std::array curves{curve, curve, curve};
    return saved_profile({cmsCreateRGBProfile(&white, &primaries, curves.data()), cmsCloseProfile});
}

std::string make_profile(const Chromaticities& primaries, const Curve& numbers, bool coloured) {
    const auto close = [](double a, double b) { return std::abs(a - b) < 5e-4; };
    if (numbers == srgb_curve &&
        (!coloured || std::ranges::equal(primaries, srgb_primaries, close)))
        return "";
    constexpr int with_linear_part = 4;
    const std::unique_ptr<cmsToneCurve, void (*)(cmsToneCurve*)> curve(
        cmsBuildParametricToneCurve(nullptr, with_linear_part, numbers.data()), cmsFreeToneCurve);
    return coloured
               ? rgb_profile(primaries, curve.get())
               : saved_profile({cmsCreateGrayProfile(cmsD50_xyY(), curve.get()), cmsCloseProfile});
}

} // namespace

bool is_rgb_profile(std::string_view profile) {
    const Profile opened = open_profile(profile);
    return opened && cmsGetColorSpace(opened.get()) == cmsSigRgbData;
}

std::string fitting_profile(const std::string& profile, bool coloured) {
    const Profile opened = open_profile(profile);
    if (!opened)
        return "";
    const cmsColorSpaceSignature space = cmsGetColorSpace(opened.get());
    if (space == cmsSigRgbData || (space == cmsSigGrayData && !coloured))
        return profile;
    auto* const curve = static_cast<cmsToneCurve*>(cmsReadTag(opened.get(), cmsSigGrayTRCTag));
    return space == cmsSigGrayData && curve != nullptr ? rgb_profile(srgb_primaries, curve) : "";
}

// In PNG's order of precedence.
std::string profile_from(const Tags& tags, bool coloured) {
    if (const auto cicp = tags.chunks.find("cICP");
        cicp != tags.chunks.end() && cicp->second.size() == 4) {
        const auto primaries = coded_primaries(cicp->second[0]);
        const auto curve = coded_curve(cicp->second[1]);
        const bool full_range = cicp->second[3] != 0;
        if (!primaries || !curve || !full_range)
            fail("the picture is HDR, or has other colour tags (cICP) that only a PNG can keep; "
                 "write a PNG");
        return make_profile(*primaries, *curve, coloured);
    }
    if (tags.chunks.contains("sRGB"))
        return "";
    // A gamma of 1/2.2 is how PNG spells sRGB for readers that know no better.
    const bool like_srgb = !tags.gamma || std::abs(*tags.gamma - 1 / 2.2) < 1e-4;
    return make_profile(tags.chromaticities.value_or(srgb_primaries),
                        like_srgb ? srgb_curve : power_curve(1 / *tags.gamma), coloured);
}

} // namespace upshade
