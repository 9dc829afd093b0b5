#include "app/cli/bake_commands.h"
#include "app/cli/options.h"
#include "core/bake/channels.h"
#include "core/bake/face_masks.h"

namespace toon::cli {
namespace {

constexpr int largestBakedSide = 4096;

/// A number from 0 to 1, FILE, or FILE:CHANNEL with the channel's name or its first letter.
bool readChannel(const QString& text, ChannelOption& option) {
    bool isNumber = false;
    option.constant = text.toFloat(&isNumber);
    if (isNumber)
        return option.constant >= 0.0f && option.constant <= 1.0f;
    option.file = text;
    for (int i = 0; i < channelNames.size(); ++i)
        if (text.endsWith(':' + channelNames[i]) || text.endsWith(':' + channelNames[i].left(1)))
            option = {0.0f, text.section(':', 0, -2), Channel(int(Channel::Red) + i)};
    return !option.file.isEmpty();
}

void addModelOptions(CLI::App& command, BakeOptions& given) {
    addText(command, "input", "MODEL|LOOK", "A model or a .toonlook", given.input)->required();
    addTexts(command, "--slot", "NAME", "A material, as info names it; may be repeated", given.slots);
    command.add_option("--size", given.side, "The map's side, in pixels [1024]")
        ->check(CLI::Range(8, largestBakedSide));
}

} // namespace

void declareBakers(CLI::App& app, Commands& commands) {
    CLI::App& bakers = *app.add_subcommand("bake", "Makes maps from masks, images or a mesh")->require_subcommand(1);
    const auto options = std::make_shared<BakeOptions>();
    BakeOptions& given = *options;
    const auto add = [&](const char* name, const char* output, const char* help,
                         Diagnostics (*baker)(const BakeOptions&)) -> CLI::App& {
        CLI::App& command = commands.add(bakers, name, help, [options, baker] { return baker(*options); });
        addText(command, "-o,--output", output, "Where to write", given.output)->required();
        command.add_flag("--force", given.mayReplaceInputs, "Lets it replace an input, or a texture of one");
        return command;
    };

    CLI::App& faceSdf = add("face-sdf", "OUT.png", "A 16-bit face shadow map from painted masks", bake::faceSdf);
    addTexts(faceSdf, "masks", "MASK", "One per light angle, in any order; white is lit", given.masks)->required();
    faceSdf.add_flag("--repair", given.repairs, "Also repairs masks that are far from nesting");

    CLI::App& faceMasks = add("face-masks", "DIR", "Masks from a face shadow map", bake::faceMasks);
    addText(faceMasks, "input", "MAP", "A face shadow map", given.input)->required();
    faceMasks.add_option("--count", given.count, "How many [9]")->check(CLI::Range(2, mostFaceMasks));
    faceMasks.add_flag("--packed", given.isPacked, "Reads the threshold from alpha");

    CLI::App& faceMap = add("face-map", "OUT.png", "A first face shadow map, fitted to the mesh", bake::faceMap);
    addModelOptions(faceMap, given);
    faceMap.add_option("--layout", given.layout, "[uvs, if they are symmetrical]")
        ->check(CLI::IsMember({"uvs", "projected"}));

    CLI::App& occlusion = add("occlusion", "OUT.png", "Ambient occlusion, on a material's UVs", bake::occlusion);
    addModelOptions(occlusion, given);
    occlusion.add_option("--rays", given.rays, "For each texel [256]")->check(CLI::Range(8, 4096));
    addOption(occlusion, "--reach", "METRES", "How far a surface shades [a twentieth of the model's diagonal]",
              [&given](const QString& text) { return (given.reach = text.toFloat()) >= 1e-6f && given.reach <= 1e6f; });

    CLI::App& pack = add("pack", "OUT.png", "One RGBA image from channels of others", bake::pack);
    for (int i = 0; i < channelNames.size(); ++i) {
        const std::string name = channelNames[i].toStdString();
        addOption(pack, '-' + name.substr(0, 1) + ",--" + name, "FILE[:r|g|b|a]|0..1",
                  std::string("A file's red or named channel, or a constant [") + (i == 3 ? "1]" : "0]"),
                  [&option = given.channels[i]](const QString& text) { return readChannel(text, option); });
    }
    pack.add_option("--bits", given.bits, "Per channel [the deepest source's]")->check(CLI::IsMember({8, 16}));
    addSize(pack, "Where every channel is a constant", given.size);
    pack.parse_complete_callback([&given] {
        if (given.size.isEmpty() && std::ranges::all_of(given.channels, &QString::isEmpty, &ChannelOption::file))
            throw CLI::ValidationError("--size", "it is needed where every channel is a constant");
    });

    CLI::App& unpack = add("unpack", "DIR", "A grey image for each channel of one", bake::unpack);
    addText(unpack, "input", "IMAGE", "The packed image", given.input)->required();

    CLI::App& outline = add("outline-normals", "OUT.glb|OUT.vrm|DIR", "Smoothed normals for outlines, in tangent space",
                            bake::outlineNormals);
    addModelOptions(outline, given);
    outline.add_option("--to", given.destination, "A new model's vertices, or a PNG for each material")
        ->required()
        ->check(CLI::IsMember({"vertex-color", "uv", "map"}));
    outline.parse_complete_callback([&given, &outline] {
        if (given.destination != "map" && outline.count("--slot") + outline.count("--size") > 0)
            throw CLI::ValidationError("--slot and --size are for --to map");
    });
}

} // namespace toon::cli
