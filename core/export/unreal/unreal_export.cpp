#include "core/export/unreal/unreal_export.h"

#include "core/base/parallel.h"
#include "core/base/paths.h"
#include "core/export/program_traits.h"
#include "core/export/unreal/custom_expression.h"
#include "core/export/unreal/unreal_losses.h"
#include "core/export/unreal/unreal_mesh.h"
#include "core/export/unreal/unreal_names.h"
#include "core/export/unreal/unreal_parameters.h"
#include "core/export/unreal/unreal_texture.h"

#include <QCryptographicHash>
#include <QDirIterator>

namespace toon {

namespace {

/// Where a project keeps it, so that exporting into the project's folder installs it.
void addPlugin(ExportPlan& plan) {
    const QDir root(dataPath("unreal/Toonsmith"));
    checkReadable(root.filePath("Toonsmith.uplugin"));
    QStringList paths;
    for (QDirIterator files(root.path(), {"*.uplugin", "*.py"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        paths << files.next();
    paths.sort();
    for (const QString& path : paths)
        plan.files.push_back({"Plugins/Toonsmith/" + root.relativeFilePath(path), readFile(path).replace('\r', "")});
}

class UnrealPlanner {
public:
    UnrealPlanner(const ExportSource& source, EngineMaterials all, ExportPlan& plan)
        : m_source(source), m_plan(plan), m_all(std::move(all)), m_stem(FileNamer().claim(source.name)),
          m_name(UnrealNames().claimAsset(m_stem)) {}

    void plan() {
        Json manifest{{"toonunreal", 1}, {"name", m_name}};
        // Across Windows drives there is no relative path.
        if (const QString source = relativeReference(m_source.file, m_plan.folder);
            !source.isEmpty() && !isBuiltin(source) && QDir::isRelativePath(source))
            manifest["source"] = source;
        manifest["textures"] = addTextures();
        manifest["materials"] = addMaterials();
        if (m_source.isLook)
            manifest["mesh"] = addMesh();
        // The plugin watches only the manifest, which therefore has to change with any file, and to be written last.
        manifest["digest"] = m_digest.result().toHex().toStdString();
        m_plan.files.push_back({m_stem + ".unreal.json", formatJson(manifest)});
        reportUnrealLosses(m_source, m_all, m_plan);
    }

private:
    struct NamedDraw {
        UnrealDraw draw;
        QString name;
    };

    QString addFile(const QString& name, const QByteArray& bytes) {
        m_digest.addData(bytes);
        m_plan.files.push_back({m_stem + ".unreal/" + name, bytes});
        return m_plan.files.back().path;
    }

    Json addTextures() {
        Json entries = Json::array();
        UnrealNames names;
        std::vector<QByteArray> images(m_all.textures.size());
        parallelFor(int(images.size()), [&](int index) { images[index] = unrealImage(m_all.textures[index]); });
        for (size_t index = 0; index < images.size(); ++index) {
            const EngineTexture& texture = m_all.textures[index];
            const QString name = names.claimAsset("T_" + texture.stem);
            Json entry{{"file", addFile(name + '.' + texture.image.suffix, images[index])}};
            entry.update(unrealTextureSettings(texture));
            entries.push_back(std::move(entry));
            m_textureAssets << name;
        }
        return entries;
    }

    Json addMaterials() {
        Json entries = Json::array();
        UnrealNames names;
        // A material keeps its name when another gains an outline.
        QStringList surfaceNames;
        for (const EngineMaterial& material : m_all.materials)
            surfaceNames << names.claimAsset(material.name);
        for (const EngineMaterial& material : m_all.materials) {
            const std::map<QString, Json> parameters = unrealParameters(material, m_source, m_textureAssets);
            const QString surface = surfaceNames.takeFirst();
            std::vector<NamedDraw>& draws = m_draws.emplace_back();
            for (const UnrealDraw& draw : unrealDraws(material, m_all)) {
                draws.push_back({draw, draw.suffix().isEmpty() ? surface : names.claimAsset(surface, draw.suffix())});
                entries.push_back(addDraw(material, draws.back(), parameters));
            }
        }
        return entries;
    }

    Json addDraw(const EngineMaterial& material, const NamedDraw& named, const std::map<QString, Json>& parameters) {
        const UnrealDraw& draw = named.draw;
        constexpr std::array blends{"opaque", "masked", "dithered", "composite", "modulate"};
        Json entry{{"name", named.name},
                   {"blend", blends.at(size_t(draw.blend))},
                   {"twoSided", draw.state.cull != Cull::Back},
                   {"depthTest", !draw.testsDepthItself()},
                   {"castsShadows", draw.castsShadows()}};
        Json used = Json::object();
        const auto addExpression = [&](const QString& role, const CustomExpression& expression) {
            const QString file = addFile("M_" + named.name + '.' + role + ".hlsl", expression.code.toUtf8());
            entry[role.toStdString()] = {{"file", file}, {"pins", expression.pins}};
            for (const QString& pin : expression.pins)
                if (const auto parameter = parameters.find(pin); parameter != parameters.end())
                    used[pin.toStdString()] = parameter->second;
        };
        addExpression("color", colorExpression(material, draw));
        if (const std::optional<CustomExpression> offset = offsetExpression(material, draw))
            addExpression("offset", *offset);
        entry["parameters"] = std::move(used);
        return entry;
    }

    Json addMesh() {
        struct Placed {
            std::pair<int, int> order;
            int slot;
            const NamedDraw* named;
        };
        std::vector<Placed> placed;
        for (int slot = 0; slot < int(m_source.slotMaterials.size()); ++slot) {
            const int material = m_source.slotMaterials[slot];
            for (const NamedDraw& named : m_draws[material])
                placed.push_back({named.draw.order(m_all.materials[material].program), slot, &named});
        }
        std::ranges::stable_sort(placed, {}, &Placed::order);

        UnrealNames names;
        std::vector<UnrealSection> sections;
        Json slots = Json::object();
        for (const Placed& each : placed) {
            sections.push_back(
                {each.slot, names.claimAsset(m_source.model->slots[each.slot].name, each.named->draw.suffix())});
            slots[sections.back().name.toStdString()] = each.named->name;
        }
        const QByteArray mesh = unrealMesh(
            m_source, sections, std::ranges::any_of(m_all.materials, readsHead, &EngineMaterial::program), m_plan);
        return {{"file", addFile(m_name + ".glb", mesh)}, {"slots", slots}};
    }

    const ExportSource& m_source;
    ExportPlan& m_plan;
    EngineMaterials m_all;
    QString m_stem;
    QString m_name;
    QStringList m_textureAssets;
    std::vector<std::vector<NamedDraw>> m_draws; ///< For each material.
    QCryptographicHash m_digest{QCryptographicHash::Sha256};
};

} // namespace

void planUnreal(const ExportSource& source, std::vector<Program>&& programs, ExportPlan& plan) {
    addPlugin(plan);
    UnrealPlanner(source, engineMaterials(source, std::move(programs), Ramps::AsImages, plan), plan).plan();
}

} // namespace toon
