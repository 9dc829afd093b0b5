#pragma once

#include "core/material/nodes/node_definition.h"
#include "widgets/controls/binding.h"

#include <QCoreApplication>

class QLabel;
class QVBoxLayout;
class QWidget;

namespace toon {

class NumberField;

/// Cards of labelled controls, each bound to a value that lives elsewhere. Rows go into the card last started, and are
/// returned so that they can be given a tool tip or a condition.
class Form {
    Q_DECLARE_TR_FUNCTIONS(Form)

public:
    /// Reads every value again.
    void refresh() const;
    /// For a control that the form does not make itself.
    void onRefresh(std::function<void()> show);
    void showWhile(QWidget* widget, const std::function<bool()>& isWanted);

    void startCard(QVBoxLayout& column, const QString& title, QWidget* control = nullptr);
    /// Its rows show only while its switch is on.
    void startSwitchedCard(QVBoxLayout& column, const QString& title, const QString& help, const Binding<bool>& isOn);

    QWidget* addRow(const QString& label, QWidget* control);
    QLabel* addHint(const QString& text);
    QWidget* addNumber(const QString& label, const Binding<float>& number, Range sliderRange, Range limits);
    QWidget* addColor(const QString& label, const Binding<Color>& color);
    QWidget* addSwitch(const QString& label, const Binding<bool>& isOn);
    QWidget* addChoice(const QString& label, const QStringList& options, const Binding<int>& index);
    QWidget* addPosition(const QString& label, const Binding<glm::vec3>& position, Range sliderRange);
    /// As an angle around the vertical and one above the horizon.
    QWidget* addDirection(const QString& label, const Binding<glm::vec3>& direction);
    /// An empty path is none.
    QWidget* addImage(const QString& label, const Binding<QString>& path);

private:
    /// "Fog: Start", for screen readers and the history.
    QString fullName(const QString& label) const;
    QString editText(const QString& label) const;
    NumberField* makeNumber(const QString& label, const Binding<float>& number, Range sliderRange, Range limits);
    QWidget* makeSwitch(const QString& name, const Binding<bool>& isOn);

    QVBoxLayout* m_card = nullptr;
    QString m_title;
    std::vector<std::function<void()>> m_refreshers;
};

/// For showing a value that was worked out, and not typed.
float roundedTo(float value, float step);

} // namespace toon
