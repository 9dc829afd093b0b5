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
