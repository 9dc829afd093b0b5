// A libFuzzer target for each reader of ours; see docs/building.md. A reader may only succeed or throw InputError.

#include "core/assets/assimp/collada_mending.h"
#include "core/assets/head_frame.h"
#include "core/assets/image.h"
#include "core/assets/model_loader.h"
#include "core/assets/motion/animator.h"
#include "core/assets/ramp_import.h"
#include "core/assets/unity/unity_materials.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/document/look/look.h"
#include "core/material/material_file.h"
#include "core/material/material_resolver.h"
#include "core/material/ramps/ramp_file.h"
#include "core/shadergen/compiler.h"
#include "core/shadergen/material_code.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QTemporaryDir>
#include <random>

using namespace toon;

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t capacity);

namespace {

QString write(const QString& name, const QByteArray& bytes) {
    static const QTemporaryDir scratch;
    QFile file(scratch.filePath("project/Assets/" + name));
    if (!QDir().mkpath(folderOf(file.fileName())) || !file.open(QIODevice::WriteOnly) || file.write(bytes) < 0)
        qFatal("cannot write %s", qPrintable(file.fileName()));
    return file.fileName();
}

/// Whatever loads must save, and load again as the same.
template <typename Load, typename Serialize>
void checkRoundTrip(const QString& path, Load load, Serialize serialize) {
    const QByteArray saved = serialize(load(path), path);
    try {
        if (serialize(load(write(fileNameOf(path), saved)), path) != saved)
            qFatal("saving again changes %s", saved.constData());
    } catch (const InputError& error) {
        qFatal("what was saved does not load: %s", error.what());
    }
}

MaterialResolver& resolver() {
    static MaterialResolver shared;
    return shared;
}

void compile(const Material& material) {
    Diagnostics problems;
    if (const auto program = compileMaterial(resolver().resolve(material, {}), Purpose::Viewport, problems)) {
        pixelCode(*program, Pass::Surface);
        vertexCode(*program, Pass::Surface);
    }
}

void fuzzMaterial(const QString& path) {
    Material material = loadMaterial(path);
    material.graph.nodeFolders.clear(); // They could be anywhere on this machine.
    compile(material);
    checkRoundTrip(path, loadMaterial, serializeMaterial);
}

void fuzzNode(const QString& path) {
    resolver().forget({path});
    const QStringList folders{folderOf(path)};
    for (const auto& [id, definition] : resolver().library(folders)->nodes) {
        if (definition->code.file != path)
            continue;
        for (const OutputPin& output : definition->outputs) {
            Material material;
            material.graph = {.nodes = {{"it", id}}, .nodeFolders = folders};
            if (definition->role != NodeRole::SurfacePass)
                material.graph.nodes.push_back(
                    {"out", "surface-output", {}, {}, {{"surface", Link{"it", output.name}}}});
            compile(material);
        }
    }
}

void fuzzRamp(const QString& path) {
    bakeRamp(importRamp(path), 16);
    if (suffixOf(path) == "toonramp")
        checkRoundTrip(path, loadRamp, [](const Ramp& ramp, const QString&) { return serializeRamp(ramp); });
}

void fuzzModel(const QString& path) {
    const std::shared_ptr<const Model> model = loadModel(path);
    Pose pose;
    for (const QString& name : model->rig->expressionNames())
        pose.expressions[name] = 1.0f;
    Animator().posture(model, pose, {}, {model->rig->clipNames().value(0), 0.05});
    findHead(*model);
}

void fuzzUnityMaterial(const QString& path) {
    const QByteArray guid(32, 'a');
    write(fileNameOf(path) + ".meta", "\nguid: " + guid);
    const QString meta =
        write("model.fbx.meta", "type: UnityEngine:Material assembly: a name: slot\nsecond: {guid: " + guid + '}');
    Loading loading;
    ModelBuilder builder(meta.chopped(5), loading);
    std::vector<MaterialSlot> slots{{"slot"}};
    adoptUnityMaterials(slots, builder);
}

/// Only our part. Assimp's own crashes end in a process of its own.
void fuzzCollada(const QString& path) {
    QByteArray xml = readFile(path);
    dropSpaceAfterTags(xml);
    completeSkins(xml);
    fitAccessorsToArrays(xml);
    dropMorphControllers(xml);
}

const std::map<QString, void (*)(const QString&)> readers{
    {"toonmat", fuzzMaterial}, {"toonlook", [](const QString& path) { checkRoundTrip(path, loadLook, serializeLook); }},
    {"glsl", fuzzNode},        {"toongroup", fuzzNode},
    {"toonramp", fuzzRamp},    {"ggr", fuzzRamp},
    {"gpl", fuzzRamp},         {"gltf", fuzzModel},
    {"pmx", fuzzModel},        {"mat", fuzzUnityMaterial},
    {"dae", fuzzCollada},      {"png", [](const QString& path) { isOpaque(decodeImage(readFile(path), path)); }}};

void gather(Json& json, std::vector<Json*>& values) {
    values.push_back(&json);
    if (json.is_structured())
        for (Json& child : json)
            gather(child, values);
}

/// Replaces, repeats or drops one value, which changes of bytes would seldom do without breaking the syntax.
void mutate(Json& json, std::minstd_rand& random) {
    static const Json edges = Json::parse(
        R"([-1, 0, 1, 2, 3, 4, 5, 6, 0.5, 255, 65536, 2147483647, -2147483647, 3e38, -3e38, 1e-40, "", null, true, [], {}])");
    std::vector<Json*> values;
    gather(json, values);
    Json& value = *values[random() % values.size()];
    if (!value.is_structured() || value.empty()) {
        const Json& other = *values[random() % values.size()];
        value = other.type() == value.type() || random() % 8 == 0 ? other : edges[random() % edges.size()];
        return;
    }
    const auto child = std::next(value.begin(), std::ptrdiff_t(random() % value.size()));
    if (value.is_array() && random() % 2 == 0)
        value.push_back(Json(*child));
    else
        value.erase(child);
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static const QCoreApplication application(*argc, *argv);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    static const QString suffix = qEnvironmentVariable("TOONSMITH_FUZZ");
    if (!readers.contains(suffix))
        qFatal("set TOONSMITH_FUZZ to the suffix of a format");
    try {
        readers.at(suffix)(write("input." + suffix, QByteArray(reinterpret_cast<const char*>(data), qsizetype(size))));
    } catch (const InputError& error) {
        if (error.diagnostic().message.isEmpty())
            qFatal("a refusal gives no cause");
    }
    return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t capacity, unsigned seed) {
    std::minstd_rand random(seed);
    std::string text(data, data + size);
    const size_t start = text.find('{');
    const size_t end = std::min(text.find("*/", start), size); // A node's header ends with its comment.
    if (start < end && random() % 3 != 0) {
        if (Json json = Json::parse(text.substr(start, end - start), nullptr, false); !json.is_discarded()) {
            mutate(json, random);
            if (text.replace(start, end - start, json.dump()).size() <= capacity)
                return size_t(std::ranges::copy(text, data).out - data);
        }
    }
    return LLVMFuzzerMutate(data, size, capacity);
}
