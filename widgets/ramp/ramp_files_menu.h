#pragma once

#include "widgets/workspace/session.h"

#include <QMenu>

namespace toon {

/// Brings ramps into the current ramp pin, and takes them out: presets, imports, PNGs and shared files.
class RampFilesMenu : public QMenu {
    Q_OBJECT

public:
    explicit RampFilesMenu(Session& session, QWidget* parent = nullptr);

Q_SIGNALS:
    /// For the lane that is being edited.
    void gradientMade(const toon::Gradient& gradient);

private:
    RampValue current() const;
    void use(const RampValue& value);
    void import();
    void samplePicture();
    void exportPng(int bits);
    void share();

    Session& m_session;
};

} // namespace toon
