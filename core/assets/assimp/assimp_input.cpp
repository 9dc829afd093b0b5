#include "core/assets/assimp/assimp_input.h"

#include "core/assets/assimp/collada_mending.h"
#include "core/base/files.h"
#include "core/base/paths.h"

#include <QDir>
#include <QStringDecoder>
#include <assimp/MemoryIOWrapper.h>

namespace toon {
namespace {

/// OBJ has no end mark, but a whole file does not stop in mid-line among its vertices or within a face.
bool endsInMidLine(const QByteArray& obj) {
    const QList<QByteArray> words = obj.mid(obj.lastIndexOf('\n') + 1).simplified().split(' ');
    if (words.front() != "f")
        return words.front() == "v" || words.front() == "vt" || words.front() == "vn";
    return words.size() < 4 || words.back().endsWith('/') || words.back().count('/') != words[1].count('/');
}

/// Assimp takes memory for as many elements as a header claims, though each needs at least a byte of the file.
bool isCutOffPly(const QByteArray& ply) {
    const qsizetype headerSize = ply.indexOf("end_header");
    return headerSize < 0 || std::ranges::any_of(ply.left(headerSize).split('\n'), [&](const QByteArray& line) {
               const QList<QByteArray> words = line.simplified().split(' ');
               return words.front() == "element" && words.back().toDouble() > double(ply.size());
           });
}

/// Its text parsers take a byte order mark for part of the first word.
QByteArray withoutByteOrderMark(const QByteArray& bytes) {
    const std::optional<QStringConverter::Encoding> encoding = QStringConverter::encodingForData(bytes);
    return encoding ? QString(QStringDecoder(*encoding)(bytes)).toUtf8() : bytes;
}

} // namespace

AssimpInput::AssimpInput(ModelBuilder& builder)
    : m_builder(builder), m_finder(builder.source()), m_modelName(fileNameOf(builder.source()).toStdString()),
      m_model(withoutByteOrderMark(readFile(builder.source()))) {
    if (m_model.isEmpty())
        builder.fail("the file is empty");
    if (suffixOf(builder.source()) == "dae") {
        dropSpaceAfterTags(m_model);
        completeSkins(m_model);
        fitAccessorsToArrays(m_model);
        if (dropMorphControllers(m_model))
            builder.warn("the morphs of a DAE file are not read; FBX and glTF keep them");
    }
    if ((suffixOf(builder.source()) == "obj" && endsInMidLine(m_model)) ||
        (m_model.startsWith("ply") && isCutOffPly(m_model)))
        builder.fail("the file is cut off before its end");
}

void AssimpInput::reportMissingLibrary() const {
    if (m_companions.isEmpty() && !m_firstMissing.isEmpty()) {
        m_builder.warn("its material library " + inQuotes(m_firstMissing) + " was not found, so it has no textures");
        m_builder.noteCompanion(resolveReference(m_firstMissing, folderOf(m_builder.source())));
    }
}

bool AssimpInput::Exists(const char* name) const {
    return name == m_modelName || !m_finder.locate(QString::fromUtf8(name)).isEmpty();
}

Assimp::IOStream* AssimpInput::Open(const char* name, const char*) {
    const QByteArray* bytes = &m_model;
    if (name != m_modelName) {
        const QString reference = QString::fromUtf8(name).trimmed();
        const QString path = m_finder.locate(reference);
        if (path.isEmpty()) {
            if (m_firstMissing.isEmpty() && suffixOf(reference) == "mtl")
                m_firstMissing = QDir::cleanPath(reference);
            return nullptr;
        }
        m_builder.noteCompanion(path);
        bytes = &m_companions.emplace_back(withoutByteOrderMark(readFile(path)));
    }
    return new Assimp::MemoryIOStream(reinterpret_cast<const uint8_t*>(bytes->constData()), size_t(bytes->size()));
}

void AssimpInput::Close(Assimp::IOStream* stream) {
    delete stream;
}

} // namespace toon
