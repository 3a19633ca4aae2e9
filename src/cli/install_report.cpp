#include "cli/install_report.h"

#include "cli/output.h"
#include "core/error.h"
#include "core/text.h"

namespace upshade {

Examination examine(const Configuration& configuration, const std::string& wanted) {
    Examination examination{{.player = examine_player(configuration)}};
    Player& player = examination.situation.player;
    try {
        const std::vector<DeviceInfo> devices = probe_devices();
        const DeviceInfo& own = device_of_mpv(devices, player.device);
        examination.situation.device = wanted.empty() ? own : choose_device(devices, wanted);
        if (!player.device.empty() && !configured_device(devices, player.device))
            player.warnings.push_back(
                fmt::format("the configuration names the GPU {}, which is not here; mpv takes {}",
                            quote(player.device), own.name));
    } catch (const Error& error) {
        if (!wanted.empty())
            throw;
        examination.without_gpu = error.what();
    }
    return examination;
}

void print_examination(const ConfigFolder& folder, const Examination& examination) {
    const Player& player = examination.situation.player;
    const auto& device = examination.situation.device;
    const auto or_default = [](const std::string& value) { return value.empty() ? "auto" : value; };
    const std::string name = !folder.front_end.empty() ? folder.front_end
                             : player.version          ? "mpv " + to_string(*player.version)
                                                       : "mpv of unknown version";
    print(fmt::format("Folder: {}\nPlayer: {}, vo={}, gpu-api={}\nGPU:    {}\n",
                      single_line(folder.path.string()), name, or_default(player.vo),
                      or_default(player.api),
                      device ? device->name : fmt::format("none ({})", examination.without_gpu)));
}

void print_remarks(std::string_view kind, const std::vector<std::string>& remarks) {
    for (const std::string& remark : remarks)
        print(fmt::format("{}: {}.\n", kind, single_line(remark)));
}

} // namespace upshade
