#pragma once

#include "core/bake/setup/roles.h"

#include <QSet>

#include <map>

namespace toon {

enum class MapKind { Light, Face, Stockings, WarmRamp, CoolRamp, Ramp };

/// Finds light maps, face maps and ramps by their names, such as Body_LightMap.png beside Body_Color.png.
class MapFinder {
public:
    /// Looks beside the model and its colour textures, and in a "textures" folder beside the model.
    MapFinder(const QString& modelPath, const QStringList& colorTextures);

    /// The files whose names say most about this slot, and nothing that does not fit it.
    std::map<MapKind, QString> find(const QString& slotName, const QString& colorTexture, Role role) const;

private:
    struct Candidate {
        QString path;
        MapKind kind;
        QSet<QString> subject; ///< The words of its name that do not say its kind.
    };

    QSet<QString> m_modelWords;
    std::vector<Candidate> m_candidates;
};

} // namespace toon
