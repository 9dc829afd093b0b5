// The limits in docs/formats.md that concern our own files: each is reached, and then passed by one.

#include "core/base/json_reader.h"
#include "core/document/look/look.h"
#include "core/material/ramps/ramp_file.h"
#include "core/shadergen/compiler.h"
#include "tests/support/fixtures.h"

using namespace toon;
using namespace toon::test;

/// What is wrong with a file that has `count` of something.
using Trial = QString (*)(const Folder&, int count);
Q_DECLARE_METATYPE(Trial)

namespace {

/// `count` copies of `pattern` with commas between. In each, # is its number from 1, and ^ that of the one before.
QByteArray series(int count, const QByteArray& pattern) {
    QByteArrayList items;
    for (int i = 1; i <= count; ++i)
        items << QByteArray(pattern).replace('#', QByteArray::number(i)).replace('^', QByteArray::number(i - 1));
    return items.join(',');
}

QString problemsOf(const QString& material) {
    Diagnostics problems;
    const QString refusal = failureOf([&] {
        const ResolvedMaterial resolved = resolveFile(material);
        problems = resolved.problems;
        compileMaterial(resolved, Purpose::Viewport, problems);
    });
    return refusal + textOf(problems);
}

/// Of a graph of these nodes and an output, which shows `shown`.
QString problemsOfGraph(const Folder& folder, const QByteArray& nodes, const QByteArray& shown,
                        const QByteArray& moreMembers = {}) {
    return problemsOf(folder.writeJson("a.toonmat", "{'toonmat': 1, " + moreMembers + "'nodes': [" + nodes +
                                                        ", {'id': 'out', 'type': 'surface-output', 'inputs': "
                                                        "{'surface': {'link': '" +
                                                        shown + "'}}}]}"));
}

QString withBytes(const Folder& folder, int count) {
    const QByteArray json = "{'toonmat': 1, 'parent': 'builtin:two-tone'}";
    return problemsOf(folder.writeJson("a.toonmat", json.leftJustified(count, ' ')));
}

QString withBytesInANode(const Folder& folder, int count) {
    folder.write("nodes/mine.glsl", constantNode("mine", "splat3(1.0)").leftJustified(count, ' '));
    return problemsOfGraph(folder, "{'id': 'it', 'type': 'mine'}", "it.color");
}

QString withMembers(const Folder&, int count) {
    return failureOf([&] { JsonReader::parse('{' + series(count, "\"#\": 0") + '}', "a.json"); });
}

QString withNodes(const Folder& folder, int count) {
    return problemsOfGraph(folder, series(count - 1, "{'id': 'n#', 'type': 'add'}"), "n1.result");
}

QString withComments(const Folder& folder, int count) {
    return problemsOfGraph(folder, "{'id': 'it', 'type': 'add'}", "it.result",
                           "'comments': [" + series(count, "{'text': '', 'position': [0, 0], 'size': [9, 9]}") + "], ");
}

QString withNodesInGroups(const Folder& folder, int count) {
    constexpr int groupSize = 1000;
    folder.writeJson("nodes/many.toongroup", "{'toongroup': 1, 'outputs': {'sum': 'n1.result'}, 'nodes': [" +
                                                 series(groupSize, "{'id': 'n#', 'type': 'add'}") + "]}");
    return problemsOfGraph(folder,
                           series(3, "{'id': 'g#', 'type': 'many'}") + ',' +
                               series(count - 3 * groupSize - 1, "{'id': 'n#', 'type': 'add'}"),
                           "g1.sum");
}

QString withInputsOfAGroup(const Folder& folder, int count) {
    folder.writeJson(
        "nodes/many.toongroup",
        "{'toongroup': 1, 'outputs': {'sum': 'n1.result'}, 'nodes': [" +
            series(count / 2, "{'id': 'n#', 'type': 'add', 'inputs': {'a': {'parameter': 'a#'}, 'b': {'parameter': "
                              "'b#'}}}") +
            (count % 2 ? ", {'id': 'odd', 'type': 'add', 'inputs': {'a': {'parameter': 'odd'}}}]}" : "]}"));
    return problemsOfGraph(folder, "{'id': 'it', 'type': 'many'}", "it.sum");
}

QString withPins(const Folder& folder, int count) {
    const QByteArray inputs = "{ 'inputs': [" + series(count - 1, "{'name': 'in#', 'type': 'float'}") + "], \"id\"";
    folder.writeJson("nodes/mine.glsl", constantNode("mine", "splat3(1.0)").replace("{ \"id\"", inputs));
    return problemsOfGraph(folder, "{'id': 'it', 'type': 'mine'}", "it.color");
}

QString withNodesInAChain(const Folder& folder, int count) {
    return problemsOfGraph(folder,
                           "{'id': 'n0', 'type': 'add'}," +
                               series(count - 2, "{'id': 'n#', 'type': 'add', 'inputs': {'a': {'link': 'n^.result'}}}"),
                           'n' + QByteArray::number(count - 2) + ".result");
}

QString withAncestors(const Folder& folder, int count) {
    QString last = "builtin:two-tone";
    for (int i = 0; i < count; ++i)
        last = folder.writeInstance(QString("%1.toonmat").arg(i), last.toUtf8());
    return problemsOf(last);
}

QString withTextures(const Folder& folder, int count) {
    return problemsOfGraph(
        folder,
        "{'id': 'n0', 'type': 'add'}," + series(count, "{'id': 't#', 'type': 'texture', 'inputs': {'map': '#.png'}}") +
            ',' +
            series(count, "{'id': 'n#', 'type': 'add', 'inputs': {'a': {'link': 'n^.result'}, 'b': {'link': "
                          "'t#.color'}}}"),
        'n' + QByteArray::number(count) + ".result");
}

QString problemsOfRamp(const Folder& folder, int rows, int stops) {
    const QByteArray row = "{'warm': [" + series(stops, "{'position': 0, 'color': [0, 0, 0]}") + "]}";
    return failureOf(
        [&] { loadRamp(folder.writeJson("a.toonramp", "{'toonramp': 1, 'rows': [" + series(rows, row) + "]}")); });
}

QString withRampRows(const Folder& folder, int count) {
    return problemsOfRamp(folder, count, 1);
}

QString withRampStops(const Folder& folder, int count) {
    return problemsOfRamp(folder, 1, count);
}

QString withLights(const Folder& folder, int count) {
    return failureOf([&] {
        loadLook(folder.writeJson("a.toonlook", "{'toonlook': 1, 'model': 'a.glb', 'lighting': {'extraLights': [" +
                                                    series(count, "{'direction': [0, 1, 0]}") + "]}}"));
    });
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLimitCanBeReachedButNotPassed_data() {
        QTest::addColumn<Trial>("trial");
        QTest::addColumn<int>("limit");
        QTest::addColumn<QString>("refusal");
        const auto row = [](const char* name, Trial trial, int limit, const char* refusal) {
            QTest::newRow(name) << trial << limit << refusal;
        };
        row("bytes", withBytes, 16 << 20, "limit of 16 MiB");
        row("bytes in a node", withBytesInANode, 1 << 20, "limit of 1 MiB");
        row("members", withMembers, 10'000, "limit of 10000 members");
        row("nodes", withNodes, 2000, "limit of 2000 nodes");
        row("comments", withComments, 2000, "limit of 2000 comments");
        row("nodes in groups", withNodesInGroups, 4000, "limit of 4000 nodes");
        row("inputs of a group", withInputsOfAGroup, 2000, "limit of 2000 inputs");
        row("pins", withPins, 256, "limit of 256 inputs and outputs");
        row("chain", withNodesInAChain, 1000, "limit of 1000");
        row("ancestors", withAncestors, 64, "limit of 64 ancestors");
        row("textures", withTextures, 15, "limit of 15 textures");
        row("ramp rows", withRampRows, 64, "1 to 64 rows");
        row("ramp stops", withRampStops, 1024, "1 to 1024 stops");
        row("lights", withLights, 7, "limit of 7");
    }
    void aLimitCanBeReachedButNotPassed() {
        QFETCH(Trial, trial);
        QFETCH(int, limit);
        QFETCH(QString, refusal);
        QCOMPARE(trial(Folder(), limit), "");
        VERIFY_CONTAINS(trial(Folder(), limit + 1), refusal);
    }

    void warningsStayShortHoweverManyMistakesThereAre() {
        const Folder folder;
        const QString strangers =
            problemsOfGraph(folder, "{'id': 'it', 'type': 'add', " + series(1000, "'m#': 0") + '}', "it.result");
        VERIFY_CONTAINS(strangers, "unknown member \"m1\"");
        VERIFY_CONTAINS(strangers, "990 more unknown members");

        const QString misspelt =
            problemsOf(folder.writeInstance("b.toonmat", "builtin:two-tone", series(3, "'p#': 0")));
        QCOMPARE(misspelt.count("there is no parameter"), 3);
        QCOMPARE(misspelt.count("shadeColor"), 1);
    }
};

TOON_SUITE(LimitsTest)
#include "limits_test.moc"
