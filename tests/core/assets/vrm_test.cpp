#include "tests/support/model_fixtures.h"

using namespace toon;
using namespace toon::test;

class VrmTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    std::shared_ptr<const Model> armWith(const QByteArray& extensions) {
        m_folder.writeImage("a.png", Qt::red);
        return loadModel(
            armSketch()
                .with("'textures': [{'source': 0}], 'images': [{'uri': 'a.png'}], 'extensionsUsed': ['VRM', "
                      "'VRMC_materials_mtoon'], 'extensions': {" +
                      extensions + '}')
                .write(m_folder, "arm.vrm"));
    }

    ResolvedMaterial mtoon0(const QByteArray& properties) {
        return describedBy(*armWith("'VRM': {'materialProperties': [{'shader': 'VRM/MToon', " + properties + "}]}"));
    }

    static glm::vec3 elbowDirection(const std::shared_ptr<const Model>& model, double time, const Pose& pose = {}) {
        return Animator().posture(model, pose, {}, {.time = time})->bones[model->rig->findBone("elbow")][1];
    }

private Q_SLOTS:
    void version0IsTurnedToFaceForward() {
        COMPARE_NEAR(armWith("'VRM': {}")->vertices[1].position, glm::vec3(-0.1f, 0, 0), 1e-6f);
        COMPARE_NEAR(armWith("'VRM': {}")->vertices[1].normal, glm::vec3(0, 0, -1), 1e-6f);
        COMPARE_NEAR(armWith("'VRMC_vrm': {}")->vertices[1].position, glm::vec3(0.1f, 0, 0), 1e-6f);
    }

    void version0ColoursAreEachInTheirOwnSpace() {
        const QByteArray grey = "[0.5, 0.5, 0.5, 0.5]";
        const ResolvedMaterial material =
            mtoon0("'vectorProperties': {'_Color': " + grey + ", '_ShadeColor': " + grey +
                   ", '_OutlineColor': " + grey + ", '_RimColor': " + grey + ", '_EmissionColor': [4, 2, 0, 1]}");
        QCOMPARE(textOf(material.problems), "");
        for (const char* name : {"litColor", "shadeColor", "outlineColor", "rimColor"})
            COMPARE_NEAR(material.parameter<Color>(name)->linear(), decodeSrgb(0.5), 1e-5f);
        COMPARE_NEAR(material.parameter<Color>("emissionColor")->linear() *
                         *material.parameter<float>("emissionIntensity"),
                     glm::vec3(4, 2, 0), 1e-4f);
        QCOMPARE(material.parameter<float>("opacity"), 0.5f);
    }

    void version0ShadingAndOutlinesAreConverted() {
        const ResolvedMaterial world = mtoon0("'floatProperties': {'_ShadeShift': -0.2, '_ShadeToony': 0.5, "
                                              "'_OutlineWidthMode': 1, '_OutlineWidth': 0.5, '_CullMode': 0}");
        // The blend runs from N.L = -0.2 to 0.4.
        COMPARE_NEAR(*world.parameter<float>("shadingShift"), -0.1f, 1e-6f);
        COMPARE_NEAR(*world.parameter<float>("shadingToony"), 0.7f, 1e-6f);
        QCOMPARE(*world.parameter<float>("outlineWidth"), 0.005f);
        QCOMPARE(world.parameter<QString>("outlineUnits"), "world");
        QCOMPARE(world.parameter<bool>("doubleSided"), true);

        const ResolvedMaterial screen = mtoon0("'floatProperties': {'_OutlineWidthMode': 2, '_OutlineWidth': 1}");
        const float shareOfHeight = 0.5f * *screen.parameter<float>("outlineWidth");
        QCOMPARE(shareOfHeight, 1.0f / 200.0f);
        QCOMPARE(screen.parameter<QString>("outlineUnits"), "screen");
    }

    void version0TexturesAreTiledAndAnAbsentShadeTextureStaysAbsent() {
        const ResolvedMaterial material =
            mtoon0("'textureProperties': {'_MainTex': 0}, 'keywordMap': {'_ALPHATEST_ON': true}, "
                   "'vectorProperties': {'_MainTex': [0.1, 0.25, 2, 0.5]}");
        const UvTransform tiling = material.parameter<TextureRef>("baseMap")->transform;
        // Unity reads the bottom of the UV square, where our V is 1, a quarter of the way up the image.
        COMPARE_NEAR(glm::vec3(tiling.matrix() * glm::vec3(1, 1, 1), 0), glm::vec3(2.1f, 0.75f, 0), 1e-6f);
        QVERIFY(!material.parameter<TextureRef>("shadeMap")->isSet());
        QCOMPARE(material.parameter<QString>("alphaMode"), "mask");
    }

    void version0BlendShapesBecomeExpressions() {
        const auto model = armWith(
            "'VRM': {'blendShapeMaster': {'blendShapeGroups': [{'name': 'Empty', 'binds': []}, {'name': 'Joy', "
            "'binds': [{'mesh': 0, 'index': 0, 'weight': 50}, {'mesh': 9, 'index': 0, 'weight': 50}], "
            "'materialValues': [{'materialName': 'skin', 'propertyName': '_Color', 'targetValue': [0, 0, 1, 1]}]}]}}");
        const std::vector<Expression>& all = model->rig->expressions;
        QCOMPARE(model->rig->expressionNames(), QStringList({"Joy", "wide"}));
        COMPARE_NEAR(verticesAt(model, {{{"Joy", 1.0f}}})[5].position, glm::vec3(-0.3f, 2, 0), 1e-6f);
        const Parameters half =
            expressedParameters(all, effectiveWeights(all, {{"Joy", 0.5f}}), 0, describedBy(*model));
        COMPARE_NEAR(std::get<Color>(half.at("litColor")).linear(), glm::vec3(0.5f, 0, 0.5f), 1e-5f);
    }

    void anExpressionCanLightUpAMaterialThatHadNoGlow() {
        GltfSketch arm =
            armSketch().with("'extensions': {'VRMC_vrm': {'expressions': {'custom': {'glow': {'materialColorBinds': "
                             "[{'material': 0, 'type': 'emissionColor', 'targetValue': [1, 1, 1, 1]}]}}}}}");
        arm.file.json()["extensions"]["VRMC_vrm"]["expressions"]["preset"] = nullptr;
        const ResolvedMaterial material = describedBy(*loadModel(arm.write(m_folder)));
        QCOMPARE(material.parameter<bool>("emission"), true);
        QCOMPARE(material.parameter<Color>("emissionColor")->hex(), "#000000");
    }

    void aBinaryExpressionOverridesABlinkOnlyOnceItIsOn() {
        const QByteArray bind = "'morphTargetBinds': [{'node': 3, 'index': 0, 'weight': 1}]";
        const auto model =
            armWith("'VRMC_vrm': {'expressions': {'preset': {'happy': {'isBinary': true, 'overrideBlink': 'blend', " +
                    bind + "}, 'blink': {" + bind + "}}}}");
        QCOMPARE(effectiveWeights(model->rig->expressions, {{"happy", 0.5f}, {"blink", 0.8f}}),
                 std::vector({0.0f, 0.8f, 0.0f}));
        QCOMPARE(effectiveWeights(model->rig->expressions, {{"happy", 0.6f}, {"blink", 0.8f}}),
                 std::vector({1.0f, 0.0f, 0.0f}));
    }

    void aSpringSettlesBetweenItsStiffnessAndItsGravity() {
        const auto model =
            armWith("'VRMC_springBone': {'springs': [{'joints': [{'node': 1, 'stiffness': 4, 'gravityPower': 3, "
                    "'gravityDir': [1, 0, 0]}, {'node': 2}]}]}");
        // The first step, by the specification's formula.
        COMPARE_NEAR(elbowDirection(model, 1.0 / 60.0), glm::normalize(glm::vec3(3.0f / 60.0f, 1.0f + 4.0f / 60.0f, 0)),
                     1e-5f);
        COMPARE_NEAR(elbowDirection(model, 10.0), glm::vec3(0.6f, 0.8f, 0), 1e-3f);
    }

    void aColliderStopsASpringInEitherVersion() {
        const glm::vec3 ball(0, 2, 0.6f);
        for (const QByteArray& extension :
             {"'VRMC_springBone': {'colliders': [{'node': 0, 'shape': {'capsule': {'offset': [-1, 2, 0.6], 'tail': [1, "
              "2, 0.6], "
              "'radius': 0.3}}}], 'colliderGroups': [{'colliders': [0]}], 'springs': [{'colliderGroups': [0], "
              "'joints': "
              "[{'node': 1, 'hitRadius': 0.1, 'gravityPower': 1, 'gravityDir': [0, 0, 1]}, {'node': 2}]}]}"_qba,
              // Unity's +Z is the way that the model faces.
              "'VRM': {'secondaryAnimation': {'colliderGroups': [{'node': 0, 'colliders': [{'offset': {'x': 0, 'y': 2, "
              "'z': 0.6}, "
              "'radius': 0.3}]}], 'boneGroups': [{'bones': [1], 'center': -1, 'colliderGroups': [0], 'hitRadius': 0.1, "
              "'stiffiness': 1, 'gravityPower': 1, 'gravityDir': {'x': 0, 'y': 0, 'z': 1}}]}}"_qba}) {
            const glm::vec3 tail = glm::vec3(0, 1, 0) + elbowDirection(armWith(extension), 5.0);
            COMPARE_NEAR(glm::distance(tail, ball), 0.4f, 0.01f);
        }
    }

    void constraintsRollAndAim() {
        const auto handWith = [&](const QByteArray& constraint, glm::vec3 elbowTurn) {
            GltfSketch arm = armSketch();
            arm.file.json()["nodes"][3] = Json::parse(
                QByteArray(
                    "{'name': 'arm', 'mesh': 0, 'skin': 0, 'extensions': {'VRMC_node_constraint': {'constraint': {" +
                    constraint + "}}}}")
                    .replace('\'', '"')
                    .toStdString());
            const auto model = loadModel(arm.write(m_folder));
            return Animator()
                .posture(model, {.turns = {{"elbow", elbowTurn}}}, {}, {})
                ->bones[model->rig->findBone("arm")];
        };
        const float half = std::sqrt(0.5f);
        const QByteArray roll = "'roll': {'source': 1, 'rollAxis': 'Y', 'weight': 0.5}";
        COMPARE_NEAR(handWith(roll, {0, 90, 0})[2], glm::vec3(half, 0, half), 1e-5f);
        COMPARE_NEAR(handWith(roll, {0, 0, 60})[0], glm::vec3(1, 0, 0), 1e-5f);
        COMPARE_NEAR(handWith("'aim': {'source': 2, 'aimAxis': 'PositiveY'}", {0, 0, 90})[1], glm::vec3(-half, half, 0),
                     1e-5f);
    }

    void emissionIsTheSameBeforeAndAfterUniVrmChangedItsSpace() {
        const auto emissionOf = [&](const QByteArray& version, const QByteArray& factor) {
            const QString path =
                m_folder.writeSquares("a.vrm", "{'name': 'a', 'emissiveFactor': [" + factor + ", 0, 0]}",
                                      "'extensions': {'VRM': {'exporterVersion': 'UniVRM-" + version +
                                          "', 'materialProperties': [{'shader': 'VRM_USE_GLTFSHADER'}]}}, ");
            return describedBy(*loadModel(path)).parameter<Color>("emissionColor")->linear().r;
        };
        COMPARE_NEAR(emissionOf("0.106.0", "0.5"), decodeSrgb(0.5), 1e-5f);
        COMPARE_NEAR(emissionOf("0.107.0", "0.5"), 0.5f, 1e-5f);
    }
};

TOON_SUITE(VrmTest)
#include "vrm_test.moc"
