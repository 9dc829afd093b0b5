#pragma once

#include "widgets/workspace/session.h"

#include <QTimer>

class QListWidget;

namespace toon {

/// Keeps the pictures of what a panel has in view up to date, on the preview thread. It waits for a pause, so that a
/// drag does not share its frames with them, and then takes one at a time, so that a long list holds up neither the
/// window nor another panel's pictures.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    struct Subject {
        std::shared_ptr<const SceneMaterial> material; ///< Null for nothing to draw.
        std::shared_ptr<const Model> model;            ///< With one, the picture is of its `slot`, and not of a ball.
        int slot = 0;
        HeadFrame head;

        bool operator==(const Subject&) const = default;
    };
    using Describer = std::function<Subject(const QString& key)>;

    /// `side` is in device pixels. `describe` is only asked about keys that are in view, each when its turn comes.
    Thumbnails(Session& session, int side, Describer describe);

    /// They are drawn in this order, except that those with a picture to correct go first.
    void setInView(const QStringList& keys);
    /// For the visible items of a list, which have their keys in this role.
    void setInView(const QListWidget& list, int keyRole);
    /// Any subject may have changed. One that has not is not drawn again.
    void invalidate();
    /// The keys now stand for other things.
    void clear();
    /// Null until it has been drawn.
    QImage image(const QString& key) const { return m_images.value(key); }
    QSet<QString> keysInView() const { return {m_inView.begin(), m_inView.end()}; }

Q_SIGNALS:
    void drawn(const QString& key);

private:
    void takeNext();
    void draw(const QString& key, const Subject& subject);

    Session& m_session;
    int m_side;
    Describer m_describe;
    QStringList m_inView;
    QStringList m_waiting;
    QHash<QString, Subject> m_subjects; ///< As last drawn.
    QHash<QString, QImage> m_images;
    QTimer m_pause;
    bool m_isDrawing = false;
};

/// An overlay may wait at no opacity for an expression to show it. Its picture is of what would show then.
/// Nothing for a material that shows as it is.
std::optional<Material> revealed(Material material, const ResolvedMaterial& resolved);

} // namespace toon
