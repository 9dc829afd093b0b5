#pragma once

#include "core/document/document.h"

namespace toon {

/// Where a document is exported to. A look holds that itself. A material is shared between looks and projects, so the
/// user's settings hold it instead.
///
/// A look may come from anyone and name any folder, so the settings also list the folders that this user has agreed to
/// for this file. Nothing may be written to another without asking.
class ExportMemory : public QObject {
    Q_OBJECT

public:
    explicit ExportMemory(Document& document, QObject* parent = nullptr);

    const ExportDestinations& destinations() const;
    /// In a look, these two are edits.
    void remember(const QString& target, const ExportDestination& destination);
    void forget(const QString& target);

    bool isAgreed(const QString& target, const QString& folder) const;
    void agree(const QString& target, const QString& folder);

Q_SIGNALS:
    void changed();

private:
    void followDocument(Document::Changes changes);
    void change(const QString& text, const std::function<void(ExportDestinations&)>& edit);
    void load();
    void store() const;

    Document& m_document;
    QString m_file;
    ExportDestinations m_ofMaterial;
    QStringList m_agreed;
};

} // namespace toon
