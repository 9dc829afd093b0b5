#pragma once

#include "widgets/library/thumbnails.h"

namespace toon {

/// Keeps a picture of each visible node's first output up to date.
class NodeThumbnails : public QObject {
    Q_OBJECT

public:
    explicit NodeThumbnails(Session& session, QObject* parent = nullptr);

    QImage image(const QString& node) const { return m_thumbnails.image(node); }
    /// Only these are drawn, since each may take a compile.
    void setVisibleNodes(const QStringList& nodes);

Q_SIGNALS:
    void changed();

private:
    void requestNext();

    Session& m_session;
    DerivedMaterials m_derived;
    Thumbnails m_thumbnails;
    QStringList m_visible;
    QSet<QString> m_current; ///< Those that have been looked at since the material last changed.
    QTimer m_pause;
};

} // namespace toon
