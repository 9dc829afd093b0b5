#pragma once

#include <QHash>
#include <QSet>
#include <QString>

namespace toon {

/// Hands out identifiers that are legal in every target and never collide, whatever text they are made from.
class Identifiers {
public:
    void reserve(const QString& identifier) { m_taken.insert(identifier); }
    /// "litColor" gives lit_color, then lit_color_2.
    QString claim(const QString& name);
    /// Starts with toon_, which node code and claim() may not use.
    QString claimInternal(const QString& name);

private:
    QString numbered(const QString& base);

    QSet<QString> m_taken;
    QHash<QString, int> m_copies;
};

} // namespace toon
