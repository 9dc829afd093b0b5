#include "core/assets/pmx/pmx_materials.h"

#include "core/assets/image.h"
#include "core/assets/ramp_import.h"
#include "core/assets/texture_finder.h"
#include "core/base/paths.h"

#include <QRegularExpression>

namespace toon {
namespace {

/// MikuMikuDance's default light, which models are tuned under.
constexpr float mmdLight = 0.6f;
/// Edges keep their width on screen: size 1 is about a 600th of the picture's height.
constexpr float pixelsPerEdgeSize = 1.8f;

Color nearestColor(glm::vec3 srgb) {
    return *Color::fromHex(Color{glm::clamp(srgb, 0.0f, 1.0f)}.hex());
}

/// The parameters that a material morph can change.
std::map<QString, std::variant<float, Color>> colorParameters(const PmxFile::Colors& colors) {
    return {
        {"litColor", nearestColor(glm::vec3(colors.diffuse) * mmdLight + colors.ambient)},
        {"opacity", std::clamp(colors.diffuse.a, 0.0f, 1.0f)},
        {"highlightColor", nearestColor(colors.specular * mmdLight)},
        {"outlineColor", nearestColor(colors.edge)},
        {"lineWidth", colors.edge.a > 0.0f ? std::clamp(colors.edgeSize * pixelsPerEdgeSize, 0.0f, 1000.0f) : 0.0f}};
}

/// Ours, in the spirit of the ten that come with MikuMikuDance and not with models: greys, skin tones, gold, and none.
Gradient sharedToon(int number) {
    constexpr std::array shades{"#cccace", "#f4dede", "#9b999f", "#f7ece6", "#fde4da", "#c4aa1c"};
    const Color white{glm::vec3(1.0f)};
    if (number < 1 || number > int(shades.size()))
        return {{0.0f, white}};
    return {{0.48f, *Color::fromHex(shades[number - 1])}, {0.52f, white}};
}

class MaterialReader {
public:
    MaterialReader(const PmxFile& file, ModelBuilder& builder)
        : m_file(file), m_builder(builder), m_finder(builder.source()) {}

    Material read(const PmxFile::Material& material) {
        using Pmx = PmxFile::Material;
        Parameters parameters;
        for (const auto& [name, value] : colorParameters(material.colors))
            parameters[name] = std::visit([](auto each) { return Value(each); }, value);
        if (!material.texture.isEmpty())
            parameters["baseMap"] = m_finder.find(material.texture);
        if (material.colors.diffuse.a < 1.0f)
            parameters["alphaMode"] = QString("blend");
        else
            parameters.erase("opacity");
        parameters["ramp"] = RampValue{{{{{}, toonOf(material.toon)}}}};
        readSphere(material, parameters);

        if (parameters["highlightColor"] != Value(Color()) && material.colors.shininess > 0.0f) {
            parameters["highlight"] = true;
            // Its exponent is Blinn's, and ours is Phong's.
            parameters["highlightGloss"] = std::clamp(material.colors.shininess / 4.0f, 1.0f, 512.0f);
        }
        parameters["outline"] = (material.flags & Pmx::HasEdge) && parameters["lineWidth"] != Value(0.0f);
        if (std::ranges::any_of(material.indices, [&](uint32_t i) { return m_file.vertices[i].color.a != 1.0f; }))
            parameters["lineVertexWidth"] = true;
        if (material.flags & Pmx::TwoSided)
            parameters["doubleSided"] = true;
        if (!(material.flags & Pmx::CastsShadows))
            parameters["castShadows"] = false;
        if (!(material.flags & Pmx::ReceivesShadows))
            parameters["receiveShadows"] = 0.0f;
        return {builtinReference("mmd"), std::move(parameters)};
    }

private:
    void readSphere(const PmxFile::Material& material, Parameters& parameters) {
        using Pmx = PmxFile::Material;
        if (material.sphere.isEmpty() || material.sphereMode == Pmx::NoSphere)
            return;
        if (material.sphereMode == Pmx::SubTexture)
            return m_builder.warn("the sub-texture of material " + inQuotes(material.name) + " is not shown");
        parameters["matcapMap"] = m_finder.find(material.sphere);
        parameters["matcapMode"] = QString(material.sphereMode == Pmx::Add ? "add" : "multiply");
    }

    /// A toon image runs from lit at its top to shaded at its bottom. With none, a material is not shaded at all.
    const Gradient& toonOf(const QString& reference) {
        static const QRegularExpression sharedName(R"((^|[/\\])toon(\d\d)\.bmp$)",
                                                   QRegularExpression::CaseInsensitiveOption);
        const auto [entry, isNew] = m_toons.try_emplace(reference);
        if (!isNew)
            return entry->second;
        const QRegularExpressionMatch shared = sharedName.match(reference);
        if (reference.isEmpty())
            return entry->second = sharedToon(0);
        const TextureRef texture = m_finder.find(reference);
        const DecodedImage image = m_builder.loading().image(texture)->result();
        if (!shared.hasMatch() || !image.problem)
            m_builder.noteCompanion(texture.path);
        if (image.problem) {
            if (!shared.hasMatch())
                m_builder.warn("toon map " + texture.path + ": " + image.problem->message);
            return entry->second = sharedToon(shared.hasMatch() ? shared.captured(2).toInt() : 1);
        }
        const QImage pixels = encodedAs(image.pixels, ColorSpace::Srgb).convertToFormat(QImage::Format_RGB32);
        const qreal middle = 0.5 * pixels.width();
        return entry->second = gradientAlong(pixels, {middle, qreal(pixels.height()), middle, 0.0}, 2.0f / 255.0f);
    }

    const PmxFile& m_file;
    ModelBuilder& m_builder;
    TextureFinder m_finder;
    std::map<QString, Gradient> m_toons;
};

} // namespace

std::vector<MaterialSlot> readPmxMaterials(const PmxFile& file, ModelBuilder& builder) {
    MaterialReader reader(file, builder);
    std::vector<MaterialSlot> slots;
    for (const PmxFile::Material& material : file.materials)
        slots.push_back({material.name, reader.read(material)});
    return slots;
}

std::vector<Expression::MaterialChange> materialChanges(const PmxFile& file, const PmxFile::MaterialMorph& morph) {
    std::vector<Expression::MaterialChange> changes;
    const int end = morph.material == -1 ? int(file.materials.size()) : morph.material + 1;
    for (int material = std::max(morph.material, 0); material < end; ++material) {
        const PmxFile::Colors& own = file.materials[material].colors;
        const auto morphed = [&](auto member) {
            return morph.adds ? own.*member + morph.colors.*member : own.*member * morph.colors.*member;
        };
        using Colors = PmxFile::Colors;
        const auto before = colorParameters(own);
        for (const auto& [name, after] :
             colorParameters({morphed(&Colors::diffuse), morphed(&Colors::specular), own.shininess,
                              morphed(&Colors::ambient), morphed(&Colors::edge), morphed(&Colors::edgeSize)}))
            if (after != before.at(name))
                std::visit(
                    [&, &parameter = name](auto target) {
                        changes.push_back({material, parameter, target});
                    },
                    after);
    }
    return changes;
}

} // namespace toon
