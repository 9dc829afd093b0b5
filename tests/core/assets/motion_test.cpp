#include "core/assets/motion/bone_turns.h"
#include "tests/support/model_fixtures.h"

using namespace toon;
using namespace toon::test;

class MotionTest : public QObject {
    Q_OBJECT

    Folder m_folder;
    std::shared_ptr<const Model> m_arm = loadModel(armSketch().write(m_folder));
    const Physics m_breeze{.wind = {4, 0, 1}, .chains = {{"elbow", {}}}};

    /// Where the top right corner is once the elbow has turned about Z.
    static glm::vec3 cornerAfter(float degrees, float halfWidth = 0.1f) {
        const float angle = glm::radians(degrees);
        return {halfWidth * std::cos(angle) - std::sin(angle), 1.0f + halfWidth * std::sin(angle) + std::cos(angle),
                0.0f};
    }

private Q_SLOTS:
    void keysBlendAsGltfDefines() {
        Track track{.times = {1, 3}, .values = {glm::vec4(2), glm::vec4(6)}};
        QCOMPARE(track.valueAt(0).x, 2.0f);
        QCOMPARE(track.valueAt(1.5f).x, 3.0f);
        QCOMPARE(track.valueAt(9).x, 6.0f);
        track.blend = Track::Step;
        QCOMPARE(track.valueAt(2.9f).x, 2.0f);

        track.blend = Track::Cubic;
        track.values = {glm::vec4(99), glm::vec4(2), glm::vec4(5), glm::vec4(-7), glm::vec4(6), glm::vec4(99)};
        const float t = 0.25f;
        QCOMPARE(track.valueAt(1.5f).x, (2 * t * t * t - 3 * t * t + 1) * 2 + 2 * (t * t * t - 2 * t * t + t) * 5 +
                                            (-2 * t * t * t + 3 * t * t) * 6 + 2 * (t * t * t - t * t) * -7);
    }

    void aMatrixSurvivesBeingTakenApart() {
        for (const glm::mat3& linear : {glm::mat3(0, 2, 0, 3, 1, 0, 0.5f, 0, 4), glm::mat3(-1.0f), glm::mat3(0.0f)})
            for (int column = 0; column < 3; ++column)
                COMPARE_NEAR(Transform::fromMatrix(linear).matrix()[column], linear[column], 1e-5f);
    }

    void aClipTurnsItsBoneAtAnEvenRateAndLoops() {
        for (const auto& [time, degrees] :
             {std::pair(0.0, 0.0f), std::pair(0.25, 22.5f), std::pair(1.0, 90.0f), std::pair(7.5, 45.0f)})
            COMPARE_NEAR(verticesAt(m_arm, {}, {}, {"bend", time})[5].position, cornerAfter(degrees), 1e-5f);
    }

    void morphsAndTurnsAddToAClip() {
        const Pose pose{{{"wide", 0.5f}}, {{"elbow", {0, 0, 10}}}};
        const auto posture = Animator().posture(m_arm, pose, {}, {"bend", 0.5});
        const glm::vec3 corner = verticesAt(m_arm, pose, {}, {"bend", 0.5})[5].position;
        COMPARE_NEAR(corner, cornerAfter(55.0f, 0.3f), 1e-5f);
        QCOMPARE(glm::clamp(corner, posture->bounds.min, posture->bounds.max), corner);
    }

    void turnsAreAboutTheWorldsAxesHoweverTheModelWasPlaced() {
        const auto lying = placed(m_arm, {Axis::PlusX, Axis::PlusZ, 2.0f});
        COMPARE_NEAR(lying->vertices[5].position, glm::vec3(-4, 0.2f, 0), 1e-5f);
        COMPARE_NEAR(verticesAt(lying, {.turns = {{"elbow", {0, 90, 0}}}})[5].position, glm::vec3(-2, 0.2f, 2), 1e-5f);
        COMPARE_NEAR(placed(lying, {})->vertices[5].position, m_arm->vertices[5].position, 1e-5f);
    }

    void aDraggedBoneTurnsAboutTheGivenAxisWhereverItsParentIs() {
        Pose pose{.turns = {{"shoulder", {30, 70, 0}}, {"elbow", {20, 0, 0}}}};
        const std::vector<glm::mat4> before = Animator().posture(m_arm, pose, {}, {})->bones;
        const glm::quat drag = glm::angleAxis(0.7f, glm::vec3(0, 0, 1));
        pose.turns["elbow"] = turnedFurther(*m_arm, before, pose, "elbow", drag);
        COMPARE_NEAR(Animator().posture(m_arm, pose, {}, {})->bones[1][1], drag * glm::vec3(before[1][1]), 1e-3f);
    }

    void anAddedChainLeansDownwindAndKeepsItsLength() {
        const glm::vec3 hand = Animator().posture(m_arm, {}, m_breeze, {.time = 3.0})->bones[2][3];
        QVERIFY(hand.x > 0.1f);
        COMPARE_NEAR(glm::distance(hand, glm::vec3(0, 1, 0)), 1.0f, 1e-4f);
        Physics off = m_breeze;
        off.isOn = false;
        QVERIFY(!Animator().posture(m_arm, {}, off, {.time = 3.0}));
    }

    void aTimeGivesTheSamePostureHoweverItWasReached() {
        const std::vector<glm::mat4> direct = Animator().posture(m_arm, {}, m_breeze, {"bend", 2.345})->bones;
        Animator player;
        for (const double time : {0.01, 0.013, 0.9, 5.0, 1.0, 2.3})
            player.posture(m_arm, {}, m_breeze, {"bend", time, true});
        QVERIFY(player.posture(m_arm, {}, m_breeze, {"bend", 2.345})->bones == direct);
    }

    void aDistantTimeDoesNotSimulateAllBeforeIt() {
        QVERIFY(isFinite(Animator().posture(m_arm, {}, m_breeze, {"bend", 1e9})->bones[2][3]));
    }
};

TOON_SUITE(MotionTest)
#include "motion_test.moc"
