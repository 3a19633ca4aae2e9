#pragma once

#include "schedule/plan.h"

namespace upshade {

/// A stream takes about so many rows to start again, so a shorter gap is not worth leaving out.
constexpr int stream_tile_rows = 16;

/// Of a pass's tiles of this size, the share that runs on a typical frame.
double busy_share(const Problem& problem, const Layout& layout, Size tile);

/// If the problem has a blend: puts the two detail passes before the network's, and has those read
/// them.
void add_detail_passes(Plan& plan);

/// Looking for detail is wasted on a picture that is all detail, so it may add only a little to the
/// plan's time. The first says whether that is possible, before there is a plan that skips.
bool could_gain_by_skipping(const Plan& plan);
bool gains_by_skipping(const Plan& plan, const Plan& skipping);

/// For people.
std::string_view describe(const DetailPass& pass);

} // namespace upshade
