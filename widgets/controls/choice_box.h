#pragma once

#include <QComboBox>

namespace toon {

/// A combo box that can be narrow, and that lets the wheel scroll the panel around it.
class ChoiceBox : public QComboBox {
    Q_OBJECT

public:
    explicit ChoiceBox(const QStringList& items = {}, QWidget* parent = nullptr) : QComboBox(parent) {
        addItems(items);
        setFocusPolicy(Qt::StrongFocus);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMinimumContentsLength(4);
    }

protected:
    void wheelEvent(QWheelEvent* event) override { QWidget::wheelEvent(event); } // NOLINT(bugprone-parent-virtual-call)
};

} // namespace toon
