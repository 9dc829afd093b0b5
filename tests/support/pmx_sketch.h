#pragma once

#include <QByteArray>
#include <QStringList>

#include <array>
#include <vector>

namespace toon::test {

/// A small PMX 2.0 file, in its own units and handedness: one triangle per material, all on the vertices (0, 0, -1),
/// (0, 25, -1) and (10, 0, -1), which face -Z.
///
/// Bones: 0 "頭" at (0, 12.5, 0), the child of 1 "センター" at the origin; 2 "髪" under 0, at (5, 12.5, 0) with its
/// tail 5 below; and 3 "連動" under 1, which takes half of 0's rotation. The vertices follow bones 1, 0 and 3. Morphs:
/// "あ" moves vertex 1 by (0, 0, -5); "消す" multiplies material 0's alpha by 0; "両方" is half of each. Bodies: a
/// sphere of radius 2 on bone 0, and a simulated one on bone 2 whose joint allows 0.5 radians.
struct PmxSketch {
    struct Material {
        QString name;
        std::array<float, 4> diffuse{1, 1, 1, 1};
        float ambient = 0.5f;
        int flags = 0;
        float edgeSize = 1.0f;
        int texture = -1;
        int sphere = -1;
        int sphereMode = 0;
        int toon = -1;
        bool isToonShared = false;
    };

    std::vector<Material> materials;
    QStringList textures;
    bool isUtf8 = false;
    int indexSize = 1;
    int lastVertex = 2;

    QByteArray bytes() const;
};

} // namespace toon::test
