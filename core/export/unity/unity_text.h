#pragma once

#include "core/assets/geometry.h"

#include <QByteArrayList>
#include <QString>

#include <map>

namespace toon {

using Fields = std::map<QByteArray, QByteArray>;

/// A file of resources/export/unity with each `@name@` filled in. A value's further lines are indented like the line
/// that it starts on, and a line that holds only an empty value is dropped. Throws InputError.
QByteArray unityTemplate(const QString& name, const Fields& fields = {});

QByteArray unityNumber(float number);
QByteArray yamlString(const QString& text);
QByteArray yamlVector(glm::vec3 vector);
QByteArray yamlVector(glm::vec4 vector, const char* axes = "xyzw");
QByteArray yamlBounds(const Bounds& bounds);
/// To follow a key's colon. An item may have several lines.
QByteArray yamlList(const QByteArrayList& items);

/// Unity's number and name for a class of object.
struct UnityClass {
    int number;
    const char* name;

    /// Of the object that a whole asset stands for.
    constexpr qint64 mainId() const { return number * qint64(100000); }
};

QByteArray yamlObject(UnityClass type, qint64 id, const QByteArray& members);
QByteArray yamlFile(const QByteArray& objects);

} // namespace toon
