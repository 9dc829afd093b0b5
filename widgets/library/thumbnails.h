#pragma once

#include "widgets/workspace/session.h"

#include <QTimer>

namespace toon {

/// Draws materials on a ball, on the preview thread.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    /// `side` is in device pixels.
    Thumbnails(Session& session, int side, QObject* parent = nullptr);

    /// Waits for a pause in the requests, so that a drag does not share its frames with thumbnails. A material that
    /// was last drawn under this key is not drawn again.
    void request(const QString& key, const std::shared_ptr<const SceneMaterial>& material);
    /// Lets go of everything but these.
    void keepOnly(const QSet<QString>& keys);
    /// Null until it has been drawn.
    QImage image(const QString& key) const { return m_entries.value(key).image; }

Q_SIGNALS:
    void drawn(const QString& key);

private:
    struct Entry {
        std::shared_ptr<const SceneMaterial> material;
        QImage image;
        bool isWaiting = false;
    };

    void submitWaiting();

    Session& m_session;
    int m_side;
    QHash<QString, Entry> m_entries;
    QTimer m_pause;
};

} // namespace toon
