#pragma once

#include "widgets/controls/choice_box.h"

namespace toon {

/// Says what a material is based on, and offers the templates under their headings.
class TemplateBox : public ChoiceBox {
    Q_OBJECT

public:
    explicit TemplateBox(QWidget* parent = nullptr);

    /// `title` may also be something other than a template's.
    void setBase(const QString& title);

Q_SIGNALS:
    void chosen(const QString& reference);

private:
    void addHeading(const QString& title);
};

} // namespace toon
