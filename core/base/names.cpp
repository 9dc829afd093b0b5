#include "core/base/names.h"

#include <QRegularExpression>

namespace toon {

QStringList wordsOf(const QString& name) {
    static const QRegularExpression boundary("[^A-Za-z0-9]+|(?<=[a-z0-9])(?=[A-Z])");
    QStringList words = name.split(boundary, Qt::SkipEmptyParts);
    for (QString& word : words)
        word = word.toLower();
    return words;
}

QString labelFor(const QString& name) {
    QStringList words = wordsOf(name);
    for (QString& word : words)
        word = word == "color" ? "colour" : word == "uv" ? "UV" : word;
    const QString label = words.join(' ');
    return label.isEmpty() ? name : label.front().toUpper() + label.mid(1);
}

QString withoutCopyNumber(QString name) {
    static const QRegularExpression number(R"(\.\d{3}$)");
    return name.remove(number);
}

QString uniqueName(const QString& base, const QString& separator, const std::function<bool(const QString&)>& isTaken) {
    QString name = base;
    for (int copy = 2; isTaken(name); ++copy)
        name = base + separator + QString::number(copy);
    return name;
}

} // namespace toon
