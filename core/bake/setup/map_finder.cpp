#include "core/bake/setup/map_finder.h"

#include "core/assets/image.h"
#include "core/base/paths.h"

#include <QDir>
#include <QRegularExpression>

#include <set>

namespace toon {
namespace {

/// Unlike wordsOf(), this keeps words of any script, and parts numbers from them.
QString spaced(const QString& name) {
    static const QRegularExpression boundary(R"([^\p{L}\d]+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)|(?<=\d)(?=\p{L}))");
    return name.normalized(QString::NormalizationForm_KC).split(boundary, Qt::SkipEmptyParts).join(' ').toLower();
}

QSet<QString> wordSet(const QString& spacedName) {
    const QStringList words = spacedName.split(' ', Qt::SkipEmptyParts);
    return QSet<QString>(words.begin(), words.end()) - QSet<QString>{"t", "tex", "texture", "map"};
}

} // namespace

MapFinder::MapFinder(const QString& modelPath, const QStringList& colorTextures)
    : m_modelWords(wordSet(spaced(stemOf(modelPath)))) {
    static const std::initializer_list<std::pair<MapKind, QRegularExpression>> kinds{
        {MapKind::Face, QRegularExpression(R"(\b(face ?(map|shadow|light ?map|sdf)|sdf)\b)")},
        {MapKind::WarmRamp, QRegularExpression(R"(\b(warm ?ramp|ramp ?warm)\b)")},
        {MapKind::CoolRamp, QRegularExpression(R"(\b(cool ?ramp|ramp ?cool)\b)")},
        {MapKind::Ramp, QRegularExpression(R"(\b(shadow ?|toon ?)?ramp\b)")},
        {MapKind::Light, QRegularExpression(R"(\b(light ?map|ilm)\b|(?<!high|rim) light$)")},
        {MapKind::Stockings, QRegularExpression(R"(\bstockings?( map| mask)?$)")}};

    const QDir home(folderOf(modelPath));
    std::set<QString> folders{home.path()};
    for (const QString& name : home.entryList({"texture", "textures", "tex", "maps"}, QDir::Dirs))
        folders.insert(home.filePath(name));
    for (const QString& texture : colorTextures)
        if (QDir::isAbsolutePath(texture))
            folders.insert(folderOf(texture));
    for (const QString& folder : folders) {
        for (const QString& file : QDir(folder).entryList(QDir::Files, QDir::Name)) {
            const QString path = folder + '/' + file;
            QString name = spaced(stemOf(file));
            const auto* kind =
                std::ranges::find_if(kinds, [&](const auto& each) { return name.contains(each.second); });
            if (suffixOf(file) == "toonramp")
                m_candidates.push_back({path, MapKind::Ramp, wordSet(name) - QSet<QString>{"ramp"}});
            else if (kind != kinds.end() && imageSuffixes.contains(suffixOf(file)) && !colorTextures.contains(path))
                m_candidates.push_back({path, kind->first, wordSet(name.remove(kind->second))});
        }
    }
}

std::map<MapKind, QString> MapFinder::find(const QString& slotName, const QString& colorTexture, Role role) const {
    const QSet<QString> own = wordSet(spaced(slotName)) + wordSet(spaced(stemOf(colorTexture)));
    std::map<MapKind, std::pair<qsizetype, QString>> best;
    for (const Candidate& candidate : m_candidates) {
        // A ramp is not laid on UVs, so that of the body serves all but the hair.
        const bool isRamp = candidate.kind >= MapKind::WarmRamp;
        QSet<QString> known = own + m_modelWords;
        if (isRamp)
            known += {roleNames[int(role)], role == Role::Hair ? "hair" : "body"};
        // A face map is often named after a body type, and not after the character.
        const bool fits = candidate.kind == MapKind::Face ? role == Role::Face : known.contains(candidate.subject);
        const qsizetype score = 2 * (candidate.subject & own).size() + (candidate.subject & known).size();
        if (fits && (!best.contains(candidate.kind) || score > best[candidate.kind].first))
            best[candidate.kind] = {score, candidate.path};
    }
    std::map<MapKind, QString> found;
    for (const auto& [kind, scored] : best)
        found[kind] = scored.second;
    return found;
}

} // namespace toon
