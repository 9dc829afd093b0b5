#include "tests/support/model_fixtures.h"

namespace toon::test {

void GltfSketch::addAccessor(const QByteArray& type, int code, size_t componentCount, bool isNormalized,
                             const QByteArray& bytes) {
    const size_t width = type == "SCALAR" ? 1 : type == "MAT4" ? 16 : size_t(type.back() - '0');
    const int view = file.addView(bytes);
    file.json()["accessors"].push_back({{"bufferView", view},
                                        {"componentType", code},
                                        {"count", componentCount / width},
                                        {"type", type.constData()},
                                        {"normalized", isNormalized}});
}

GltfSketch& GltfSketch::with(QByteArray members) {
    file.json().merge_patch(Json::parse(('{' + members.replace('\'', '"') + '}').toStdString()));
    return *this;
}

QString GltfSketch::write(const Folder& folder, const QString& name) const {
    return folder.write(name, file.toGlb());
}

GltfSketch armSketch() {
    const float half = std::sqrt(0.5f);
    GltfSketch arm;
    arm.add<float>("VEC3", {-0.1f, 0, 0, 0.1f, 0, 0, -0.1f, 1, 0, 0.1f, 1, 0, -0.1f, 2, 0, 0.1f, 2, 0})
        .add<float>("VEC3", {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1})
        .add<quint8>("VEC4", {0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0})
        .add<float>("VEC4", {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0})
        .add<quint16>("SCALAR", {0, 1, 2, 2, 1, 3, 2, 3, 4, 4, 3, 5})
        .add<float>("VEC3", {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -0.4f, 0, 0, 0.4f, 0, 0})
        .add<float>("MAT4", {1, 0, 0, 0, 0, 1,  0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1,  0, 0,
                             0, 0, 1, 0, 0, -1, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -2, 0, 1})
        .add<float>("SCALAR", {0, 1})
        .add<float>("VEC4", {0, 0, 0, 1, 0, 0, half, half})
        .with("'scenes': [{'nodes': [0, 3]}],"
              "'nodes': [{'name': 'shoulder', 'children': [1]}, {'name': 'elbow', 'translation': [0, 1, 0], "
              "'children': [2]},"
              "          {'name': 'hand', 'translation': [0, 1, 0]}, {'name': 'arm', 'mesh': 0, 'skin': 0}],"
              "'skins': [{'joints': [0, 1, 2], 'inverseBindMatrices': 6}],"
              "'meshes': [{'extras': {'targetNames': ['wide']}, 'primitives': [{'material': 0, 'indices': 4,"
              "  'attributes': {'POSITION': 0, 'NORMAL': 1, 'JOINTS_0': 2, 'WEIGHTS_0': 3}, 'targets': [{'POSITION': "
              "5}]}]}],"
              "'materials': [{'name': 'skin', 'pbrMetallicRoughness': {'baseColorFactor': [1, 0, 0, 1]},"
              "               'extensions': {'KHR_materials_unlit': {}}}],"
              "'animations': [{'name': 'bend', 'samplers': [{'input': 7, 'output': 8}],"
              "                'channels': [{'sampler': 0, 'target': {'node': 1, 'path': 'rotation'}}]}]");
    return arm;
}

std::vector<Vertex> verticesAt(const std::shared_ptr<const Model>& model, const Pose& pose, const Physics& physics,
                               const Playhead& playhead) {
    return Scene{.model = model, .posture = Animator().posture(model, pose, physics, playhead)}.posedVertices();
}

ResolvedMaterial describedBy(const Model& model, int slot) {
    return MaterialResolver().resolve(model.slots.at(slot).described, {});
}

QString textOf(glm::vec3 vector) {
    return QString::asprintf("(%g, %g, %g)", vector.x, vector.y, vector.z);
}

} // namespace toon::test
