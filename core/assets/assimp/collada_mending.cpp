#include "core/assets/assimp/collada_mending.h"

#include <utility>

namespace toon {
namespace {

/// Of the first attribute of that name from `start` on.
QByteArray attributeValue(const QByteArray& xml, qsizetype start, const QByteArray& name) {
    const qsizetype first = xml.indexOf(' ' + name + "=\"", start) + name.size() + 3;
    return xml.mid(first, xml.indexOf('"', first) - first);
}

} // namespace

void dropSpaceAfterTags(QByteArray& xml) {
    char* kept = xml.data();
    bool isAfterTag = false;
    for (const char character : std::as_const(xml)) {
        if (isAfterTag && (character == ' ' || character == '\t' || character == '\r' || character == '\n'))
            continue;
        isAfterTag = character == '>';
        *kept++ = character;
    }
    xml.truncate(kept - xml.constData());
}

void completeSkins(QByteArray& xml) {
    for (qsizetype skin = 0; (skin = xml.indexOf("<skin ", skin)) >= 0;) {
        skin = xml.indexOf('>', skin) + 1;
        if (skin == 0)
            return;
        if (!QByteArrayView(xml).sliced(skin).startsWith("<bind_shape_matrix"))
            xml.insert(skin, "<bind_shape_matrix>1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1</bind_shape_matrix>");
    }
}

bool dropMorphControllers(QByteArray& xml) {
    const QByteArray ending = "</controller>";
    bool hasDropped = false;
    for (qsizetype morph = 0; (morph = xml.indexOf("<morph ")) >= 0; hasDropped = true) {
        const qsizetype start = xml.lastIndexOf("<controller ", morph);
        const qsizetype end = xml.indexOf(ending, morph);
        if (start < 0 || end < 0)
            break;
        const QByteArray reference = "\"#" + attributeValue(xml, start, "id") + '"';
        const QByteArray mesh = '"' + attributeValue(xml, morph, "source") + '"';
        xml.remove(start, end + ending.size() - start);
        // Assimp looks for an instance's target among meshes as well as controllers.
        xml.replace(reference, mesh);
    }
    return hasDropped;
}

} // namespace toon
