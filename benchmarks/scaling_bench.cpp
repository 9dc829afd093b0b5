// Shows how the time and memory of `toonsmith-cli render` grow with a model's triangles and textures. It makes its own
// models, skinned and animated, and prints a Markdown table.

#include "core/assets/gltf/gltf_accessor.h"
#include "core/assets/gltf/gltf_file.h"
#include "core/assets/image.h"
#include "core/base/files.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>
#include <glm/gtc/constants.hpp>

#include <cstdio>
#include <sys/resource.h>

using namespace toon;

namespace {

template <typename T>
size_t addAccessor(GltfFile& file, const std::vector<T>& values, const char* type, GltfComponent component) {
    const int view = file.addView({reinterpret_cast<const char*>(values.data()), qsizetype(values.size() * sizeof(T))});
    Json& accessors = file.json()["accessors"];
    accessors.push_back(
        {{"bufferView", view}, {"componentType", int(component)}, {"count", values.size()}, {"type", type}});
    return accessors.size() - 1;
}

/// A fluted column, 2 m tall, in bands of one material each. Its upper half sways.
struct Column {
    Column(int triangles, int bandCount) : side(int(std::sqrt(triangles / 2.0))), bands(size_t(bandCount)) {
        for (int row = 0; row <= side; ++row) {
            for (int step = 0; step <= side; ++step) {
                const glm::vec2 uv = uvs.emplace_back(glm::vec2(step, row) / float(side));
                const float angle = glm::two_pi<float>() * uv.x;
                const glm::vec3 outward = normals.emplace_back(std::sin(angle), 0.0f, std::cos(angle));
                positions.push_back(outward * (0.4f + 0.02f * std::sin(24.0f * angle)) +
                                    glm::vec3(0.0f, 2.0f * uv.y, 0.0f));
                weights.emplace_back(1.0f - uv.y, uv.y, 0.0f, 0.0f);
                if (const auto first = uint32_t(row * (side + 1) + step), above = first + side + 1;
                    row < side && step < side)
                    for (const uint32_t index : {first, first + 1, above, above, first + 1, above + 1})
                        bands[row * bandCount / side].push_back(index);
            }
        }
    }

    int side;
    std::vector<std::vector<uint32_t>> bands;
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec2> uvs;
    std::vector<glm::vec4> weights;
};

QByteArray paintedPng(int seed) {
    QImage image(4096, 4096, QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            reinterpret_cast<QRgb*>(image.scanLine(y))[x] =
                qRgb(x / 16, (y / 16 + 12 * seed) % 256, x * y / 4096 % 256);
    return encodePng(image);
}

QByteArray toGlb(const Column& column, int textureCount) {
    GltfFile file;
    const std::vector joints(column.uvs.size(), glm::u8vec4(0, 1, 0, 0));
    const Json attributes{{"POSITION", addAccessor(file, column.positions, "VEC3", GltfComponent::Float)},
                          {"NORMAL", addAccessor(file, column.normals, "VEC3", GltfComponent::Float)},
                          {"TEXCOORD_0", addAccessor(file, column.uvs, "VEC2", GltfComponent::Float)},
                          {"JOINTS_0", addAccessor(file, joints, "VEC4", GltfComponent::UnsignedByte)},
                          {"WEIGHTS_0", addAccessor(file, column.weights, "VEC4", GltfComponent::Float)}};
    const Json sampler{
        {"input", addAccessor(file, std::vector{0.0f, 1.0f}, "SCALAR", GltfComponent::Float)},
        {"output", addAccessor(file, std::vector{glm::vec3(0), glm::vec3(0.5f, 0, 0)}, "VEC3", GltfComponent::Float)}};
    Json& json = file.json();
    json.update(Json::parse(R"({"nodes": [{"mesh": 0, "skin": 0}, {}, {}], "skins": [{"joints": [1, 2]}], "animations":
        [{"name": "sway", "channels": [{"sampler": 0, "target": {"node": 2, "path": "translation"}}]}]})"));
    json["animations"][0]["samplers"].push_back(sampler);
    for (int band = 0; band < int(column.bands.size()); ++band) {
        const size_t indices = addAccessor(file, column.bands[band], "SCALAR", GltfComponent::UnsignedInt);
        json["meshes"][0]["primitives"].push_back(
            {{"attributes", attributes}, {"indices", indices}, {"material", band}});
        json["materials"].push_back(Json::object());
        if (band < textureCount) {
            json["materials"].back()["pbrMetallicRoughness"]["baseColorTexture"]["index"] = band;
            json["textures"].push_back({{"source", band}});
            json["images"].push_back({{"uri", std::to_string(band) + ".png"}});
        }
    }
    return file.toGlb();
}

QByteArray toObj(const Column& column) {
    QByteArray text;
    for (const glm::vec3& position : column.positions)
        text += QString::asprintf("v %.6f %.6f %.6f\n", position.x, position.y, position.z).toLatin1();
    for (const std::vector<uint32_t>& band : column.bands)
        for (size_t i = 0; i < band.size(); i += 3)
            text += QString::asprintf("f %u %u %u\n", band[i] + 1, band[i + 1] + 1, band[i + 2] + 1).toLatin1();
    return text;
}

/// Runs the command line once, and prints its seconds and MiB. A process of its own has no other child to count.
int measure(const QStringList& arguments) {
    QElapsedTimer timer;
    timer.start();
    const int exitCode = QProcess::execute(QCoreApplication::applicationDirPath() + "/toonsmith-cli", arguments);
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    std::printf("%.2f s | %ld MiB", double(timer.elapsed()) / 1000.0, usage.ru_maxrss / 1024);
    return exitCode;
}

void printRow(const QString& label, const QString& model, const QStringList& options) {
    QByteArrayList runs;
    for (int i = 0; i < 3; ++i) {
        QProcess process;
        process.start(QCoreApplication::applicationFilePath(),
                      QStringList{"render", model, "-o", model + ".png", "--size", "1280x720"} + options);
        process.waitForFinished(-1);
        runs << (process.exitCode() == 0 ? process.readAllStandardOutput() : process.readAllStandardError());
    }
    std::ranges::sort(runs, {}, [](const QByteArray& run) { return run.split(' ').front().toDouble(); });
    std::printf("| %s | %s |\n", qPrintable(label), runs[1].constData());
    std::fflush(stdout);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (argc > 1)
        return measure(QCoreApplication::arguments().mid(1));

    const QTemporaryDir folder;
    const QString glb = folder.filePath("column.glb");
    const QString obj = folder.filePath("column.obj");
    const QStringList swaying{"--animation", "sway", "--time", "0.5", "--set", "outline=true"};
    std::puts("| Model | Time | Memory |\n|---|---|---|");
    for (const bool isObj : {false, true}) {
        for (const int triangles : {50'000, 500'000, 1'000'000, 2'000'000}) {
            const Column column(triangles, 20);
            writeFile(isObj ? obj : glb, isObj ? toObj(column) : toGlb(column, 0));
            printRow(QLocale(QLocale::English).toString(triangles) +
                         (isObj ? " triangles, OBJ" : " triangles, skinned glTF"),
                     isObj ? obj : glb, isObj ? QStringList() : swaying);
        }
    }
    int painted = 0;
    for (const int textures : {1, 5, 10, 20}) {
        for (; painted < textures; ++painted)
            writeFile(folder.filePath(QString::number(painted) + ".png"), paintedPng(painted));
        writeFile(glb, toGlb(Column(50'000, 20), textures));
        printRow(QString("50,000 triangles, %1 x 4096x4096 PNG").arg(textures), glb, swaying);
    }
}
