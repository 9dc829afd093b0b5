#pragma once

#include "widgets/workspace/session.h"

#include <QScrollArea>

class QVBoxLayout;

namespace toon {

/// Wind and gravity, and the chains of bones that the artist has made swing.
class SpringsPage : public QScrollArea {
    Q_OBJECT

public:
    explicit SpringsPage(Session& session, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Slider {
        QString caption;
        Range range;
        float most;
        std::function<float(const Physics&)> get;
        std::function<void(Physics&, float)> set;
    };

    void refresh();
    void rebuild();
    void addForces(QVBoxLayout& column);
    void addChainCard(QVBoxLayout& column, const QString& bone);
    void addChainChooser(QVBoxLayout& column);
    void addSlider(QVBoxLayout& card, const Slider& slider);
    /// Also starts playing, since springs only move with time.
    void change(const QString& text, const std::function<void(Physics&)>& change, Gesture gesture = Gesture::None);

    Session& m_session;
    std::optional<QStringList> m_chains;
    float m_windDegrees = -90.0f; ///< Remembered through a calm.
    std::vector<std::function<void(const EditState&)>> m_refreshers;
};

} // namespace toon
