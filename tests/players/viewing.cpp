#include "viewing.h"

#include "graph/colour.h"
#include "picture/picture_file.h"
#include "support/places.h"
#include "system/files.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace upshade::test {

std::vector<View> watch(const Viewing& viewing) {
    using nlohmann::json;
    const TempDir folder;
    write_file(folder / "plan.json",
               json{{"commands", viewing.commands}, {"scripted", viewing.scripted}}.dump());
    std::vector<std::string> words{"--config-dir=" + viewing.config_dir.string(),
                                   fmt::format("--geometry={}x{}", viewing.width, viewing.height),
                                   "--script=" +
                                       (source_dir() / "tests/players/viewer.lua").string(),
                                   "--script-opts=viewer-folder=" + folder.path().string(),
                                   "--screenshot-png-compression=0",
                                   "--video-osd=no"};
    words.insert(words.end(), viewing.options.begin(), viewing.options.end());
    for (const Image& video : viewing.videos)
        words.push_back(write_video(folder / std::to_string(words.size()), video).string());
    run_mpv(viewing.player, words);

    std::vector<View> views;
    for (const json& noted : json::parse(read_file(folder / "views.json"))) {
        const Image shot =
            with_channels(read_picture(folder / fmt::format("{}.png", views.size())), 3);
        View view{with_channels(shot, 1), noted.at("said"), noted.at("status"),
                  noted.at("shaders")};
        view.paths = noted.at("paths");
        for (int y = 0; y < shot.height; ++y)
            for (int x = 0; x < shot.width; ++x)
                view.redness += (shot.at(0, y, x) - shot.at(2, y, x)) / shot.area();
        views.push_back(std::move(view));
    }
    return views;
}

} // namespace upshade::test
