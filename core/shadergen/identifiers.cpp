#include "core/shadergen/identifiers.h"

#include "core/base/names.h"
#include "core/material/nodes/portable_subset.h"

namespace toon {
namespace {

QString snakeCase(const QString& name) {
    constexpr int mostWords = 8;
    constexpr int longestWord = 24;
    QStringList words = wordsOf(name).mid(0, mostWords);
    for (QString& word : words)
        word.truncate(longestWord);
    return words.isEmpty() ? "unnamed" : words.join('_');
}

} // namespace

QString Identifiers::claim(const QString& name) {
    const QString base = snakeCase(name);
    return numbered(base.front().isDigit() || base == "toon" || isReservedWord(base) ? "my_" + base : base);
}

QString Identifiers::claimInternal(const QString& name) {
    return numbered("toon_" + snakeCase(name));
}

QString Identifiers::numbered(const QString& base) {
    QString identifier = base;
    while (m_taken.contains(identifier))
        identifier = base + '_' + QString::number(2 + m_copies[base]++);
    m_taken.insert(identifier);
    return identifier;
}

} // namespace toon
