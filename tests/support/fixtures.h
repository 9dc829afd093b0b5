#pragma once

#include "core/document/scene/scene_builder.h"
#include "tests/support/suites.h"

#include <QTemporaryDir>
#include <QUrl>

namespace toon::test {

/// A temporary folder to write test files into. JSON may use single quotes for double ones.
class Folder {
public:
    QString path(const QString& name = {}) const;
    QString write(const QString& name, const QByteArray& bytes) const;
    QString writeJson(const QString& name, QByteArray json) const { return write(name, json.replace('\'', '"')); }
    /// An instance of a template; `parameters` is the inside of a JSON object.
    QString writeInstance(const QString& name, const QByteArray& parent, const QByteArray& parameters = {}) const;
    QString writeImage(const QString& name, const QColor& color) const;
    /// A .gltf with one square per material, each one metre wide and facing +Z, side by side from x = -0.5.
    QString writeSquares(const QString& name, const QByteArray& materials, const QByteArray& moreMembers = {}) const;
    QByteArray read(const QString& name) const;

private:
    QTemporaryDir m_folder;
};

/// A node file whose only output, `color`, is this expression.
QByteArray constantNode(const QByteArray& id, const QByteArray& expression, const QByteArray& prologue = {});
/// A material that shows one output of one node.
QByteArray singleNodeMaterial(const QByteArray& type, const QByteArray& output = "color",
                              const QByteArray& inputs = {});

ResolvedMaterial resolveFile(const QString& reference);
/// The text of the InputError that `action` throws; empty if it throws none.
QString failureOf(const std::function<void()>& action);
QString textOf(const Diagnostics& diagnostics);

/// The largest difference on any channel, out of 255.
int distance(const QColor& a, const QColor& b);
/// IEC 61966-2-1, written out apart from the product's own code.
double decodeSrgb(double encoded);
QColor encodeSrgb(glm::dvec3 linear);
glm::dvec3 linearOf(const QColor& color);

QString sourcePath(const QString& relative);
/// Empty if the shared corpus is not there.
QString corpusPath(const QString& relative);
// Each is empty if the program is not installed.
QString glslangProgram();
QString jsonschemaProgram();

struct Finished {
    int exitCode;
    QString out;
    QString errors;
};
/// `environment` holds NAME=VALUE entries to add.
Finished runProgram(const QString& program, const QStringList& arguments, const QStringList& environment = {});

} // namespace toon::test

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString& wholeText = (text);                                                                             \
        QVERIFY2(wholeText.contains(part), qPrintable("in: " + wholeText));                                            \
    } while (false)

#define COMPARE_COLOR(actual, expected, tolerance)                                                                     \
    do {                                                                                                               \
        const QColor actualColor = (actual);                                                                           \
        const QColor expectedColor = QColor(expected);                                                                 \
        QVERIFY2(toon::test::distance(actualColor, expectedColor) <= (tolerance),                                      \
                 qPrintable(actualColor.name(QColor::HexArgb) + " is not " + expectedColor.name(QColor::HexArgb)));    \
    } while (false)
