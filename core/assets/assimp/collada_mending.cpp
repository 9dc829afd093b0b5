#include "core/assets/assimp/collada_mending.h"

#include <QHash>

#include <algorithm>
#include <utility>

namespace toon {
namespace {

QByteArray tagAt(const QByteArray& xml, qsizetype start) {
    return xml.mid(start, xml.indexOf('>', start) - start);
}

/// Empty if the tag has no such attribute.
QByteArray attributeValue(const QByteArray& tag, const QByteArray& name) {
    const QByteArray opening = ' ' + name + "=\"";
    if (!tag.contains(opening))
        return {};
    const qsizetype first = tag.indexOf(opening) + opening.size();
    return tag.mid(first, tag.indexOf('"', first) - first);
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

void fitAccessorsToArrays(QByteArray& xml) {
    QHash<QByteArray, qint64> lengths;
    for (qsizetype array = 0; (array = xml.indexOf("<float_array ", array)) >= 0; ++array) {
        const QByteArray tag = tagAt(xml, array);
        lengths['#' + attributeValue(tag, "id")] = attributeValue(tag, "count").toUInt();
    }
    for (qsizetype accessor = 0; (accessor = xml.indexOf("<accessor ", accessor)) >= 0; ++accessor) {
        const QByteArray tag = tagAt(xml, accessor);
        const auto length = lengths.constFind(attributeValue(tag, "source"));
        if (length == lengths.constEnd())
            continue;
        const qint64 held = std::max<qint64>(*length - attributeValue(tag, "offset").toUInt(), 0) /
                            std::max(attributeValue(tag, "stride").toUInt(), 1U);
        if (const QByteArray claimed = attributeValue(tag, "count"); claimed.toLongLong() > held)
            xml.replace(accessor, tag.size(),
                        QByteArray(tag).replace(" count=\"" + claimed, " count=\"" + QByteArray::number(held)));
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
        const QByteArray reference = "\"#" + attributeValue(tagAt(xml, start), "id") + '"';
        const QByteArray mesh = '"' + attributeValue(tagAt(xml, morph), "source") + '"';
        xml.remove(start, end + ending.size() - start);
        // Assimp looks for an instance's target among meshes as well as controllers.
        xml.replace(reference, mesh);
    }
    return hasDropped;
}

} // namespace toon
