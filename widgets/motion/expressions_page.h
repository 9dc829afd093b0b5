#pragma once

#include "core/document/document.h"

#include <QWidget>

class QLineEdit;
class QScrollArea;
class QToolButton;

namespace toon {

class NumberField;

/// A slider for each of the model's expressions and morphs.
class ExpressionsPage : public QWidget {
    Q_OBJECT

public:
    explicit ExpressionsPage(Document& document, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void rebuild();
    void filter();
    void setWeight(const Expression& expression, float weight, Gesture gesture);

    Document& m_document;
    QLineEdit* m_search;
    QToolButton* m_reset;
    QScrollArea* m_list;
    std::shared_ptr<const Rig> m_rig;
    std::vector<std::pair<const Expression*, NumberField*>> m_sliders;
};

} // namespace toon
