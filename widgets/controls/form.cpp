#include "widgets/controls/form.h"

#include "core/assets/image.h"
#include "core/base/paths.h"
#include "core/render/camera.h"
#include "widgets/controls/cards.h"
#include "widgets/controls/choice_box.h"
#include "widgets/controls/color_picker.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/menus.h"
#include "widgets/controls/number_field.h"
#include "widgets/controls/switch.h"
#include "widgets/theme/theme.h"

#include <QLabel>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

namespace toon {
namespace {

QWidget* sideBySide(std::initializer_list<QWidget*> widgets) {
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->setSpacing(3);
    for (QWidget* widget : widgets)
        row->addWidget(widget, 1);
    return holder;
}

/// Around and above, in degrees.
glm::vec2 anglesOf(glm::vec3 direction) {
    const glm::vec3 unit = glm::normalize(direction);
    return glm::degrees(glm::vec2(std::atan2(unit.x, unit.z), std::asin(unit.y)));
}

} // namespace

void Form::refresh() const {
    for (const auto& show : m_refreshers)
        show();
}

void Form::onRefresh(std::function<void()> show) {
    m_refreshers.push_back(std::move(show));
}

void Form::showWhile(QWidget* widget, const std::function<bool()>& isWanted) {
    onRefresh([widget, isWanted] { widget->setVisible(isWanted()); });
}

void Form::startCard(QVBoxLayout& column, const QString& title, QWidget* control) {
    m_title = title;
    m_card = addCard(column, title, control);
}

void Form::startSwitchedCard(QVBoxLayout& column, const QString& title, const QString& help,
                             const Binding<bool>& isOn) {
    startCard(column, title, makeSwitch(title, isOn));
    m_card->parentWidget()->setToolTip(theme::wrappedTip(help));
    auto* body = new QWidget;
    m_card->addWidget(body);
    m_card = new QVBoxLayout(body);
    m_card->setContentsMargins({});
    m_card->setSpacing(4);
    showWhile(body, isOn.get);
}

QWidget* Form::addRow(const QString& label, QWidget* control) {
    control->setAccessibleName(fullName(label));
    return toon::addRow(*m_card, label, control);
}

QLabel* Form::addHint(const QString& text) {
    QLabel* hint = makeHint(text);
    m_card->addWidget(hint);
    return hint;
}

QWidget* Form::addNumber(const QString& label, const Binding<float>& number, Range sliderRange, Range limits) {
    return addRow(label, makeNumber(label, number, sliderRange, limits));
}

QWidget* Form::addColor(const QString& label, const Binding<Color>& color) {
    auto* field = new ColorField;
    onRefresh([field, color] { field->setColor(color.get()); });
    QObject::connect(
        field, &ColorField::edited, field,
        [color, text = editText(label)](const Color& value, Gesture gesture) { color.set(value, text, gesture); });
    return addRow(label, field);
}

QWidget* Form::addSwitch(const QString& label, const Binding<bool>& isOn) {
    return addRow(label, makeSwitch(fullName(label), isOn));
}

QWidget* Form::addChoice(const QString& label, const QStringList& options, const Binding<int>& index) {
    auto* box = new ChoiceBox(options);
    onRefresh([box, index] { box->setCurrentIndex(index.get()); });
    QObject::connect(box, &QComboBox::activated, box,
                     [index, text = editText(label)](int chosen) { index.set(chosen, text, Gesture::None); });
    return addRow(label, box);
}

QWidget* Form::addPosition(const QString& label, const Binding<glm::vec3>& position, Range sliderRange) {
    const auto makeAxis = [&](int axis) {
        const auto coordinate = position.part<float>([axis](glm::vec3 point) { return roundedTo(point[axis], 0.001f); },
                                                     [axis](glm::vec3& point, float value) { point[axis] = value; });
        NumberField* field = makeNumber(label + ' ' + "XYZ" [axis], coordinate, sliderRange, { -1e6f, 1e6f });
        field->setToolTip(tr("%1, in metres").arg("XYZ"[axis]));
        return field;
    };
    return addRow(label, sideBySide({makeAxis(0), makeAxis(1), makeAxis(2)}));
}

QWidget* Form::addDirection(const QString& label, const Binding<glm::vec3>& direction) {
    const auto makeAngle = [&](int which, const QString& caption, float limit) {
        const auto angle = direction.part<float>(
            [which](glm::vec3 toward) { return roundedTo(anglesOf(toward)[which], 0.1f); },
            [which](glm::vec3& toward, float degrees) {
                glm::vec2 angles = anglesOf(toward);
                angles[which] = degrees;
                toward = orbited({0.0f, 0.0f, 1.0f}, glm::radians(angles.x), glm::radians(angles.y));
            });
        NumberField* field = makeNumber(label, angle, {-limit, limit}, {-limit, limit});
        field->setCaption(caption);
        field->setAccessibleName(fullName(label + ' ' + caption));
        return field;
    };
    return addRow(label, sideBySide({makeAngle(0, tr("Around"), 180.0f), makeAngle(1, tr("Height"), 89.0f)}));
}

QWidget* Form::addImage(const QString& label, const Binding<QString>& path) {
    auto* name = new QPushButton;
    name->setObjectName("textureName");
    name->setAccessibleName(fullName(label));
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    name->setFixedHeight(theme::fieldHeight);
    QToolButton* clear = theme::iconButton("remove", tr("Use no image"));
    QWidget* row = addRow(label, sideBySide({name, clear}));

    onRefresh([name, clear, path] {
        const QString file = path.get();
        name->setText(file.isEmpty() ? tr("Choose an image…") : literalText(fileNameOf(file)));
        theme::setState(name, "empty", file.isEmpty());
        clear->setVisible(!file.isEmpty());
    });
    const QString text = editText(label);
    QObject::connect(clear, &QToolButton::clicked, clear, [path, text] { path.set({}, text, Gesture::None); });
    QObject::connect(name, &QPushButton::clicked, name, [name, label, path, text] {
        const QString file = askFileToOpen(name->window(), label, fileFilter(tr("Images"), imageSuffixes));
        if (!file.isEmpty())
            path.set(file, text, Gesture::None);
    });
    return row;
}

QString Form::fullName(const QString& label) const {
    return tr("%1: %2").arg(m_title, label);
}

QString Form::editText(const QString& label) const {
    return tr("Change %1").arg(fullName(label));
}

NumberField* Form::makeNumber(const QString& label, const Binding<float>& number, Range sliderRange, Range limits) {
    auto* field = new NumberField(sliderRange, limits);
    field->setAccessibleName(fullName(label));
    onRefresh([field, number] { field->setValue(number.get()); });
    QObject::connect(
        field, &NumberField::edited, field,
        [number, text = editText(label)](float value, Gesture gesture) { number.set(value, text, gesture); });
    return field;
}

QWidget* Form::makeSwitch(const QString& name, const Binding<bool>& isOn) {
    auto* toggle = new Switch;
    toggle->setAccessibleName(name);
    onRefresh([toggle, isOn] { toggle->setChecked(isOn.get()); });
    QObject::connect(toggle, &Switch::clicked, toggle,
                     [isOn, name](bool value) { isOn.set(value, tr("Switch %1").arg(name), Gesture::None); });
    return toggle;
}

float roundedTo(float value, float step) {
    return std::round(value / step) * step + 0.0f; // Adding zero turns -0 into 0.
}

} // namespace toon
