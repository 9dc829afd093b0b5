#include "core/assets/pmx/pmx_file.h"

#include "core/assets/byte_reader.h"
#include "core/assets/placement.h"
#include "core/base/files.h"

#include <QStringDecoder>

namespace toon {
namespace {

constexpr float metresPerUnit = 0.08f;
/// PMX is left-handed and faces -Z, so mirroring Z mends both.
constexpr glm::vec3 mirror(1.0f, 1.0f, -1.0f);

class Parser {
public:
    Parser(QByteArrayView bytes, const QString& path) : m_in(bytes, path) {}

    PmxFile parse() && {
        readHeader();
        forEach([this] { readVertex(); });
        const qsizetype indexCount = m_in.read<qint32>();
        ByteReader indices(m_in.take(indexCount * m_indexSizes[VertexIndex]), {});
        forEach([this] { m_textures << text(); });
        forEach([&] { readMaterial(indices); });
        forEach([this] { readBone(); });
        forEach([this] { readMorph(); });
        forEach([this] { skipDisplayFrame(); });
        forEach([this] { readBody(); });
        forEach([this] { readHinge(); });
        checkReferences();
        return std::move(m_file);
    }

private:
    enum IndexKind { VertexIndex, TextureIndex, MaterialIndex, BoneIndex, MorphIndex, BodyIndex };

    void readHeader() {
        if (const QByteArrayView magic = m_in.take(4); !magic.startsWith("PMX"))
            m_in.fail(magic.startsWith("Pmd") ? "is a PMD file; save it as PMX" : "is not a PMX file");
        if (const auto version = m_in.read<float>(); !(version >= 2.0f && version < 2.2f))
            m_in.fail(QString("is PMX version %1; only 2.0 and 2.1 are read").arg(version));
        ByteReader settings(m_in.take(m_in.read<quint8>()), {});
        if (settings.remaining() < 8)
            m_in.fail("the header is damaged");
        m_isUtf8 = settings.read<quint8>() != 0;
        m_extraUvs = settings.read<quint8>();
        for (int& size : m_indexSizes)
            if (size = settings.read<quint8>(); size != 1 && size != 2 && size != 4)
                m_in.fail("the header is damaged");
        name();
        name(); // The comments.
    }

    /// Reads a count, and then calls `readOne` that often.
    void forEach(const std::function<void()>& readOne) {
        const auto count = m_in.read<qint32>();
        if (count < 0 || count > m_in.remaining())
            m_in.failAsCutOff();
        for (int i = 0; i < count; ++i)
            readOne();
    }

    QString text() {
        const QByteArrayView bytes = m_in.take(m_in.read<qint32>());
        return QStringDecoder(m_isUtf8 ? QStringDecoder::Utf8 : QStringDecoder::Utf16LE)(bytes);
    }

    /// The Japanese name, or else the English one that follows it.
    QString name() {
        const QString local = text();
        const QString english = text();
        return local.isEmpty() ? english : local;
    }

    template <glm::length_t Width>
    glm::vec<Width, float> finite() {
        const glm::vec<Width, float> vector = m_in.floats<Width>();
        return isFinite(vector) ? vector : glm::vec<Width, float>(0.0f);
    }
    float number() { return finite<1>().x; }
    glm::vec3 point() {
        const glm::vec3 stored = m_in.floats<3>();
        if (!isFinite(stored))
            m_in.fail("a position is not a finite number");
        return stored * mirror * metresPerUnit;
    }

    uint32_t vertexIndex(ByteReader& in) const {
        const int size = m_indexSizes[VertexIndex];
        const uint32_t index = size == 1 ? in.read<quint8>() : size == 2 ? in.read<quint16>() : in.read<quint32>();
        if (index >= m_file.vertices.size())
            m_in.fail(QString("it uses vertex %1, but there are %2").arg(index).arg(m_file.vertices.size()));
        return index;
    }

    int optionalIndex(IndexKind kind) {
        const int size = m_indexSizes[kind];
        const int index = size == 1 ? m_in.read<qint8>() : size == 2 ? m_in.read<qint16>() : m_in.read<qint32>();
        return std::max(index, -1);
    }

    /// Lists refer forward, so the highest of each kind is checked at the end.
    int index(IndexKind kind) {
        const int read = optionalIndex(kind);
        m_highest[kind] = std::max(m_highest[kind], read);
        return read;
    }

    void checkReferences() const {
        for (const auto& [kind, count, what] :
             {std::tuple(MaterialIndex, m_file.materials.size(), "material"),
              std::tuple(BoneIndex, m_file.bones.size(), "bone"), std::tuple(MorphIndex, m_file.morphs.size(), "morph"),
              std::tuple(BodyIndex, m_file.bodies.size(), "rigid body")})
            if (m_highest[kind] >= int(count))
                m_in.fail(QString("it refers to %1 %2, but there are %3").arg(what).arg(m_highest[kind]).arg(count));
    }

    void readVertex() {
        enum Skinning { One, Two, Four, Spherical, DualQuaternion };
        Vertex vertex{point(), finite<3>() * mirror, finite<2>()};
        vertex.uv2 = vertex.uv;
        for (int i = 0; i < m_extraUvs; ++i)
            if (const glm::vec4 extra = finite<4>(); i == 0)
                vertex.uv2 = extra;

        const int skinning = m_in.read<quint8>();
        if (skinning > DualQuaternion)
            m_in.fail("a vertex has an unknown kind of skinning");
        const int count = skinning == One ? 1 : skinning == Two || skinning == Spherical ? 2 : 4;
        glm::ivec4 bones(-1);
        for (int i = 0; i < count; ++i)
            bones[i] = optionalIndex(BoneIndex);
        glm::vec4 weights = count == 4 ? finite<4>() : glm::vec4(count == 2 ? number() : 1.0f, 0.0f, 0.0f, 0.0f);
        weights.y = count == 2 ? 1.0f - weights.x : weights.y;
        Influence& influence = m_file.influences.emplace_back();
        for (int i = 0; i < count; ++i) {
            if (bones[i] >= 0 && weights[i] > 0.0f) {
                influence.add(uint32_t(bones[i]), weights[i]);
                m_highest[BoneIndex] = std::max(m_highest[BoneIndex], bones[i]);
            }
        }
        m_in.take(skinning == Spherical ? 36 : 0);
        vertex.color.a = number();
        m_file.vertices.push_back(vertex);
    }

    QString texture() { return m_textures.value(optionalIndex(TextureIndex)); }

    void readMaterial(ByteReader& indices) {
        PmxFile::Material material{name(), {finite<4>(), finite<3>(), number(), finite<3>()}, m_in.read<quint8>()};
        material.colors.edge = finite<4>();
        material.colors.edgeSize = number();
        material.texture = texture();
        material.sphere = texture();
        material.sphereMode = PmxFile::Material::SphereMode(m_in.read<quint8>() & 3);
        material.toon = m_in.read<quint8>() ? QString::asprintf("toon%02d.bmp", m_in.read<quint8>() + 1) : texture();
        text();
        const qsizetype count = m_in.read<qint32>();
        if (count < 0 || count % 3 != 0 || count * m_indexSizes[VertexIndex] > indices.remaining())
            m_in.fail("material " + inQuotes(material.name) + " claims triangles that the model does not have");
        material.indices.resize(size_t(count));
        for (qsizetype i = 0; i < count; i += 3)
            for (const int corner : {0, 2, 1}) // Mirroring has turned them over.
                material.indices[size_t(i + corner)] = vertexIndex(indices);
        m_file.materials.push_back(std::move(material));
    }

    void readBone() {
        enum Flag {
            TailIsBone = 0x1,
            HasIk = 0x20,
            FollowsRotation = 0x100,
            FollowsTranslation = 0x200,
            FixedAxis = 0x400,
            LocalAxes = 0x800,
            OutsideParent = 0x2000,
        };
        PmxFile::Bone bone{name(), point(), index(BoneIndex), m_in.read<qint32>()};
        const int flags = m_in.read<quint16>();
        if (flags & TailIsBone)
            bone.tailBone = index(BoneIndex);
        else
            bone.tailOffset = finite<3>() * mirror * metresPerUnit;
        bone.followsRotation = flags & FollowsRotation;
        bone.followsTranslation = flags & FollowsTranslation;
        if (bone.followsRotation || bone.followsTranslation) {
            bone.followed = index(BoneIndex);
            bone.followedShare = number();
        }
        m_in.take((flags & FixedAxis ? 12 : 0) + (flags & LocalAxes ? 24 : 0) + (flags & OutsideParent ? 4 : 0));
        if (flags & HasIk) {
            m_in.take(m_indexSizes[BoneIndex] + 8);
            forEach([this] {
                m_in.take(m_indexSizes[BoneIndex]);
                m_in.take(m_in.read<quint8>() ? 24 : 0);
            });
        }
        m_file.bones.push_back(std::move(bone));
    }

    void readMorph() {
        PmxFile::Morph morph{name(), m_in.read<quint8>()};
        const int kind = m_in.read<quint8>();
        forEach([&] { readMorphEntry(kind, morph); });
        std::erase_if(morph.members, [](const Expression::Share& member) { return member.target < 0; });
        std::erase_if(morph.bones, [](const Expression::BoneMove& move) { return move.bone < 0; });
        m_file.morphs.push_back(std::move(morph));
    }

    void readMorphEntry(int kind, PmxFile::Morph& morph) {
        enum Kind { Group, Position, Bone, Uv, LastExtraUv = 7, Material, Flip, Impulse };
        if (kind == Group) {
            morph.members.push_back({index(MorphIndex), number()});
        } else if (kind == Position) {
            morph.deltas.push_back({vertexIndex(m_in), point()});
        } else if (kind == Bone) {
            morph.bones.push_back({index(BoneIndex), point(), toRotation(finite<4>() * glm::vec4(-mirror, 1.0f))});
        } else if (kind == Uv) {
            morph.deltas.push_back({.vertex = vertexIndex(m_in), .uv = finite<4>()});
        } else if (kind == Material) {
            morph.materials.push_back({index(MaterialIndex),
                                       m_in.read<quint8>() != 0,
                                       {finite<4>(), finite<3>(), number(), finite<3>(), finite<4>(), number()}});
            m_in.take(48); // Tints of the three textures.
        } else if (kind <= Impulse) {
            m_in.take(kind <= LastExtraUv ? m_indexSizes[VertexIndex] + 16
                      : kind == Flip      ? m_indexSizes[MorphIndex] + 4
                                          : m_indexSizes[BodyIndex] + 25);
        } else {
            m_in.fail("morph " + inQuotes(morph.name) + " is of an unknown kind");
        }
    }

    void skipDisplayFrame() {
        name();
        m_in.take(1);
        forEach([this] { m_in.take(m_indexSizes[m_in.read<quint8>() ? MorphIndex : BoneIndex]); });
    }

    void readBody() {
        enum Shape { Sphere, Box, Capsule };
        name();
        PmxFile::Body body{index(BoneIndex), m_in.read<quint8>() & 15, m_in.read<quint16>()};
        const int shape = m_in.read<quint8>();
        const glm::vec3 size = glm::abs(finite<3>()) * metresPerUnit;
        const glm::vec3 center = point();
        const glm::vec3 angles = finite<3>();
        body.radius = shape == Box ? std::min({size.x, size.y, size.z}) : size.x;
        const glm::vec3 reach = shape == Box ? axisVector(nearestAxis(size)) * (size - body.radius)
                                             : glm::vec3(0.0f, shape == Capsule ? 0.5f * size.y : 0.0f, 0.0f);
        const glm::quat turn = glm::angleAxis(angles.y, glm::vec3(0, 1, 0)) *
                               glm::angleAxis(angles.x, glm::vec3(1, 0, 0)) *
                               glm::angleAxis(angles.z, glm::vec3(0, 0, 1));
        body.from = center - (turn * reach) * mirror;
        body.to = center + (turn * reach) * mirror;
        m_in.take(4); // Mass.
        body.damping = number();
        m_in.take(12); // Angular damping, bounce and friction.
        body.isSimulated = m_in.read<quint8>() != 0;
        m_file.bodies.push_back(body);
    }

    void readHinge() {
        name();
        m_in.take(1);
        PmxFile::Hinge hinge{index(BodyIndex), index(BodyIndex)};
        m_in.take(48); // Its place, and how far it may slide.
        const glm::vec3 lowest = finite<3>();
        const glm::vec3 highest = finite<3>();
        const glm::vec3 widest = glm::max(glm::abs(lowest), glm::abs(highest));
        // Limits the wrong way round leave an axis free.
        hinge.widestSwing =
            glm::any(glm::greaterThan(lowest, highest)) ? glm::pi<float>() : std::max({widest.x, widest.y, widest.z});
        m_in.take(24);
        m_file.hinges.push_back(hinge);
    }

    ByteReader m_in;
    PmxFile m_file;
    bool m_isUtf8 = false;
    int m_extraUvs = 0;
    std::array<int, 6> m_indexSizes{};
    std::array<int, 6> m_highest{-1, -1, -1, -1, -1, -1};
    QStringList m_textures;
};

} // namespace

PmxFile PmxFile::read(const QString& path) {
    const QByteArray bytes = readFile(path);
    return Parser(bytes, path).parse();
}

} // namespace toon
