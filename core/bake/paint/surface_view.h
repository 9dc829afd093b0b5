#pragma once

#include "core/bake/coverage.h"
#include "core/bake/mask.h"
#include "core/bake/paint/stroke.h"

namespace toon {

/// A model as a camera sees it, to carry a brush from the picture onto a map. It works triangle by triangle, so a
/// stroke crosses UV seams, and each of two halves that share their UVs can be painted.
class SurfaceView {
public:
    struct Slot {
        bool isPainted = false;
        bool isDoubleSided = false;
        std::optional<Coverage> hides; ///< Loaded. Nothing for a slot that the brush goes through.
    };
    struct Setup {
        std::shared_ptr<const Model> model;
        std::vector<Vertex> posedVertices;
        std::vector<Slot> slots;
        glm::mat4 modelToClip{1.0f};
        QSize pictureSize;
        QSize mapSize;
        MapPlacing placing; ///< Of a posed vertex.
        bool mapRepeats = true;
        /// Also paints each place's twin across X = 0 in the rest pose, where the mesh has one.
        bool isMirrored = false;
    };

    explicit SurfaceView(const Setup& setup);

    /// Whether a painted slot is in sight under the dab. Dabs and sweeps are in the picture's pixels.
    bool touches(const Dab& dab) const;
    void cover(Stroke& stroke, const Sweep& sweep) const;

private:
    /// A triangle that takes paint.
    struct Facet {
        glm::mat3 positions;
        glm::mat3x2 texels;
        QRectF bounds;    ///< In the picture.
        float gap = 0.0f; ///< How far a mirror image may lie under the surface that is really there.
    };
    /// A triangle that hides what is behind it.
    struct Screen {
        glm::vec4 plane; ///< Positive on the camera's side.
        bool isPainted = false;
    };
    /// A triangle in the picture, with each corner's depth.
    struct Seen {
        std::array<glm::vec2, 3> corners;
        glm::vec3 depths;
        bool facesCamera = false;
    };

    /// Pixels, depth, and the clip space's w.
    glm::vec4 project(glm::vec3 position) const;
    /// Nothing if it reaches behind the camera.
    std::optional<Seen> see(const glm::mat3& positions) const;
    void drawScreens(const Setup& setup);
    void gatherFacets(const Setup& setup);
    const Screen* screenAt(glm::vec2 pixel) const;
    float coverAt(const Facet& facet, glm::vec3 weights, const Sweep& sweep) const;
    /// Of four places on a facet's plane. Nothing if they reach behind the camera.
    std::optional<QRectF> boundsInPicture(const Facet& facet, const glm::mat4x3& weights) const;
    void cover(Stroke& stroke, const Sweep& sweep, const Facet& facet) const;

    glm::mat4 m_modelToClip;
    QSize m_pictureSize;
    float m_metresPerPixel; ///< Where w is 1.
    bool m_mapRepeats;
    std::vector<Facet> m_facets;
    std::vector<Screen> m_screens;
    std::vector<int> m_nearestScreens; ///< By pixel; -1 for none.
    Mask m_usedTexels;
};

} // namespace toon
