#include "core/base/names.h"

#include <QRegularExpression>

namespace toon {

QStringList wordsOf(const QString& name) {
    // Every compile names hundreds of things, which is too many for a regular expression.
    QStringList words;
    QChar previous = ' ';
    const auto isInWord = [](QChar each) { return each.unicode() < 128 && each.isLetterOrNumber(); };
    for (const QChar each : name) {
        if (isInWord(each)) {
            if (!isInWord(previous) || (each.isUpper() && !previous.isUpper()))
                words.emplace_back();
            words.back() += each.toLower();
        }
        previous = each;
    }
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
