#include "app/cli/bake_commands.h"

#include "app/cli/stage.h"
#include "core/assets/image.h"
#include "core/bake/channels.h"
#include "core/bake/face_masks.h"
#include "core/bake/face_shape.h"
#include "core/bake/map_image.h"
#include "core/bake/occlusion.h"
#include "core/base/input_files.h"
#include "core/base/lookup.h"
#include "core/base/parallel.h"
#include "core/base/paths.h"
#include "core/document/exporting/export_source.h"
#include "core/document/exporting/outline_model.h"

namespace toon::cli::bake {
namespace {

/// Each baker asks this before it starts, so that a refusal comes at once.
void protectInputs(const QStringList& outputs, const QStringList& inputs, const BakeOptions& options) {
    const InputFiles files({inputs.begin(), inputs.end()});
    for (const QString& output : outputs)
        if (!options.mayReplaceInputs && files.contains(output))
            throw InputError(output, "is an input, or a texture of one; --force replaces it");
}

void checkImageOutput(const QStringList& inputs, const BakeOptions& options) {
    if (suffixOf(options.output) != "png")
        throw InputError(options.output, "maps are written as .png");
    protectInputs({options.output}, inputs, options);
}

/// Writes "STEM-NAME.png" into the output folder for each name, and prints the paths.
void writeImages(const QStringList& names, const QStringList& inputs, const BakeOptions& options,
                 const std::function<QImage(int index)>& make) {
    FileNamer namer;
    QStringList paths;
    for (const QString& name : names)
        paths << options.output + '/' + namer.claim(stemOf(options.input) + '-' + name) + ".png";
    protectInputs(paths, inputs, options);
    FilePlan files(paths.size());
    parallelFor(int(paths.size()), [&](int i) { files[i] = {paths.at(i), encodeMap(make(i))}; });
    writeFiles(files);
    print(paths.join('\n'));
}

QStringList filesOf(const Document& document) {
    return filesBehind(document).values();
}

/// Those that --slot names, which a model with only one need not.
std::set<int> chosenSlots(const Model& model, const BakeOptions& options) {
    const auto names = membersOf<QStringList>(model.slots, &MaterialSlot::name);
    if (options.slots.isEmpty() && names.size() > 1)
        throw InputError(options.input, "--slot must name one of its materials: " + names.join(", "));
    std::set<int> slots;
    for (const QString& name : options.slots.isEmpty() ? names : options.slots) {
        requireName(name, names, "material", options.input);
        slots.insert(int(names.indexOf(name)));
    }
    return slots;
}

Diagnostics outlineMaps(const Document& document, const BakeOptions& options) {
    const Model& model = document.model();
    const std::set<int> chosen = options.slots.isEmpty() ? std::set<int>() : chosenSlots(model, options);
    std::vector<int> slots;
    QStringList names;
    for (int slot = 0; slot < int(model.slots.size()); ++slot) {
        if (chosen.empty() || chosen.contains(slot)) {
            slots.push_back(slot);
            names << model.slots[slot].name + "-outline";
        }
    }
    const std::vector<VertexBasis> basis = meshBasis(model.vertices, model.indices);
    std::vector<float> misread(slots.size());
    Progress unwatched;
    writeImages(names, filesOf(document), options, [&](int i) {
        const OutlineMap map = bakeOutlineMap(model, basis, slots[i], {options.side, options.side}, unwatched);
        misread[i] = map.misread;
        return map.image;
    });
    Diagnostics warnings;
    for (size_t i = 0; i < slots.size(); ++i)
        if (misread[i] > 0.05f)
            warnings.push_back(
                {Severity::Warning, options.input,
                 QString("%1% of the vertices of %2 share their texels with others that point elsewhere; "
                         "vertex colours or UVs would hold them all")
                     .arg(std::lround(100.0f * misread[i]))
                     .arg(inQuotes(model.slots[slots[i]].name))});
    return warnings;
}

} // namespace

Diagnostics faceSdf(const BakeOptions& options) {
    checkImageOutput(options.masks, options);
    auto [masks, paths] = readFaceMasks(options.masks);
    Diagnostics problems;
    for (const NestingFault& fault : nestingFaults(masks)) {
        Diagnostic& problem = problems.emplace_back(describe(fault, paths));
        if (fault.isGross && !options.repairs)
            problem = {Severity::Error, problem.file, problem.message + "; --repair bakes it regardless"};
    }
    if (hasErrors(problems))
        return problems;
    if (!problems.empty())
        repairNesting(masks);
    for (Diagnostic& problem : problems)
        problem.message += "; repaired";
    if (masks.front() == masks.back())
        problems.push_back({Severity::Warning, paths.front(),
                            "all the masks light the same texels, so the shadow never moves; white is lit, and "
                            "black or transparent is dark"});
    Progress unwatched;
    writeFile(options.output, encodeMap(bakeFaceMap(masks, unwatched)));
    return problems;
}

Diagnostics faceMasks(const BakeOptions& options) {
    const FaceMasks masks =
        masksOfFaceMap(readMap(options.input), options.isPacked ? Channel::Alpha : Channel::Red, options.count);
    writeImages(maskNumbers(options.count), {options.input}, options, [&](int i) { return masks[i].toImage(); });
    return {};
}

Diagnostics faceMap(const BakeOptions& options) {
    const Document document(openInput(options.input));
    checkImageOutput(filesOf(document), options);
    const Model& model = document.model();
    const std::set<int> slots = chosenSlots(model, options);
    const HeadFrame head = SceneBuilder().restHead(document.state());
    const FaceLayout best = bestFaceLayout(model, slots, head);
    const FaceLayout layout =
        options.layout.empty() ? best : FaceLayout(faceLayoutNames.indexOf(QString::fromStdString(options.layout)));
    writeFile(options.output, encodeMap(seedFaceMap(model, slots, head, layout, options.side)));
    print(options.output + ": faceLayout=" + faceLayoutNames[int(layout)] + " faceChannels=grey");
    if (layout == FaceLayout::Uvs && best != FaceLayout::Uvs)
        return {{Severity::Warning, options.input,
                 "the face's UVs are not symmetrical about u = 0.5, so light from one side reads the wrong texels"}};
    return {};
}

Diagnostics occlusion(const BakeOptions& options) {
    const Document document(openInput(options.input));
    checkImageOutput(filesOf(document), options);
    const std::set<int> slots = chosenSlots(document.model(), options);
    ImageCache images;
    std::vector<Coverage> coverages;
    for (const MaterialId id : document.state().slots)
        coverages.emplace_back(*document.resolved(id), images);
    Progress unwatched;
    const OcclusionMap map = bakeOcclusion(
        document.model(), slots, std::move(coverages),
        {{options.side, options.side}, options.reach, options.rays.value_or(OpennessSettings().rays)}, unwatched);
    writeFile(options.output, encodeMap(map.image));
    if (map.overlaps())
        return {{Severity::Warning, options.input,
                 QString("the UVs overlap, with %1 surfaces to a texel on average; each texel holds the most open one")
                     .arg(std::lround(map.layers))}};
    return {};
}

Diagnostics pack(const BakeOptions& options) {
    auto files = membersOf<QStringList>(options.channels, &ChannelOption::file);
    files.removeAll(QString());
    files.removeDuplicates();
    checkImageOutput(files, options);
    std::vector<QImage> images(files.size());
    parallelFor(int(files.size()), [&](int i) { images[i] = readMap(files.at(i)); });
    std::array<ChannelSource, 4> sources;
    int deepest = 8;
    for (size_t i = 0; i < sources.size(); ++i) {
        const auto& [constant, file, channel] = options.channels[i];
        sources[i] = {constant, file.isEmpty() ? QImage() : images[files.indexOf(file)], channel, file};
        deepest = std::max(deepest, bitsPerChannel(sources[i].image));
    }
    Progress unwatched;
    writeFile(options.output,
              encodeMap(packChannels(sources, options.size, options.bits.value_or(deepest), unwatched)));
    return {};
}

Diagnostics unpack(const BakeOptions& options) {
    const QImage image = readMap(options.input);
    writeImages(channelNames, {options.input}, options,
                [&](int i) { return unpackChannel(image, Channel(int(Channel::Red) + i), bitsPerChannel(image)); });
    return {};
}

Diagnostics outlineNormals(const BakeOptions& options) {
    const Document document(openInput(options.input));
    if (options.destination == "map")
        return outlineMaps(document, options);
    const bool mayBeVrm = suffixOf(document.model().source) == "vrm";
    if (suffixOf(options.output) != "glb" && (suffixOf(options.output) != "vrm" || !mayBeVrm))
        throw InputError(options.output, "models are written as .glb, or as .vrm from a VRM");
    protectInputs({options.output}, filesOf(document), options);
    Progress unwatched;
    const OutlineModel baked =
        bakeOutlineModel(exportSourceOf(document),
                         options.destination == "uv" ? OutlineStore::SecondUvs : OutlineStore::VertexColor, unwatched);
    writeFile(options.output, baked.glb);
    return baked.warnings;
}

} // namespace toon::cli::bake
