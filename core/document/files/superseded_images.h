#pragma once

#include "core/document/files/saving.h"

namespace toon {

/// The files of painted or baked maps that a save has written newer versions of, held in memory so that they can go.
class SupersededImages {
public:
    /// Looks among what the document's `earlier` saves wrote for versions of what its `latest` did. A file stays if it
    /// has been edited, or if one of the document's files, or a material or group beside them, still names it.
    SupersededImages(const ExtractedFiles& earlier, const ExtractedFiles& latest, const Contents& saved);

    /// Gives a state that names one of the files its contents instead.
    void embedIn(EditState& state);
    /// Also takes them out of `earlier`.
    void removeFiles(ExtractedFiles& earlier) const;

private:
    Shared<Material> embeddedIn(const Shared<Material>& material) const;

    std::map<QString, TextureRef> m_images; ///< By file.
    /// Each material that has been seen, and what became of it, so that undo steps go on sharing them.
    std::map<const Material*, std::pair<Shared<Material>, Shared<Material>>> m_materials;
};

} // namespace toon
