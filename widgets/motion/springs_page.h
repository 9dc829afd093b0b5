#pragma once

#include "widgets/controls/form.h"
#include "widgets/workspace/session.h"

#include <QScrollArea>

namespace toon {

/// Wind and gravity, and the chains of bones that the artist has made swing.
class SpringsPage : public QScrollArea {
    Q_OBJECT

public:
    explicit SpringsPage(Session& session, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    /// Setting it also starts playing, since springs only move with time.
    Binding<Physics> physics() const;
    void addForces(QVBoxLayout& column);
    void addChainCard(QVBoxLayout& column, const QString& bone);
    void addChainChooser(QVBoxLayout& column);

    Session& m_session;
    std::optional<QStringList> m_chains;
    float m_windDegrees = -90.0f; ///< Remembered through a calm.
    Form m_form;
};

} // namespace toon
