#pragma once

#include "widgets/workspace/session.h"

#include <QTimer>

namespace toon {

/// Draws materials on a ball, on the preview thread. It hands over one at a time, so that a long list neither holds up
/// another panel's thumbnails nor draws what has since been scrolled away.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    /// Makes the mesh to draw from the usual ball. It runs on the preview thread.
    using Dresser = std::function<std::shared_ptr<const Model>(const Model& ball)>;

    /// `side` is in device pixels.
    Thumbnails(Session& session, int side, QObject* parent = nullptr);

    /// Waits for a pause in the requests, so that a drag does not share its frames with thumbnails. A material that
    /// was last drawn under this key is not drawn again. They are drawn in the order asked for, except that
    /// one which has changed goes first.
    void request(const QString& key, const std::shared_ptr<const SceneMaterial>& material, Dresser dress = {});
    /// Lets go of everything but these.
    void keepOnly(const QSet<QString>& keys);
    /// Null until it has been drawn.
    QImage image(const QString& key) const { return m_entries.value(key).image; }

Q_SIGNALS:
    void drawn(const QString& key);

private:
    struct Entry {
        std::shared_ptr<const SceneMaterial> material;
        Dresser dress;
        QImage image;
    };

    void drawNext();

    Session& m_session;
    int m_side;
    QHash<QString, Entry> m_entries;
    QStringList m_waiting;
    QTimer m_pause;
    bool m_isDrawing = false;
};

} // namespace toon
