#include "widgets/inspector/pin_editor.h"

#include "core/base/names.h"
#include "core/base/paths.h"
#include "widgets/controls/choice_box.h"
#include "widgets/controls/color_picker.h"
#include "widgets/controls/number_field.h"
#include "widgets/controls/swatch.h"
#include "widgets/controls/switch.h"
#include "widgets/inspector/texture_editor.h"

#include <QHBoxLayout>

namespace toon {
namespace {

/// Lays out plain controls in a row, and shows values through a function.
class RowEditor : public PinEditor {
public:
    RowEditor() : m_row(new QHBoxLayout(this)) {
        m_row->setContentsMargins({});
        m_row->setSpacing(3);
    }

    template <typename Control>
    Control* add(Control* control, Qt::Alignment alignment = {}) {
        m_row->addWidget(control, 1, alignment);
        return control;
    }
    void setValue(const Value& value) override { showValue(value); }

    std::function<void(const Value&)> showValue;

private:
    QHBoxLayout* m_row;
};

void addNumbers(RowEditor* editor, const InputPin& pin, int width) {
    QList<NumberField*> fields;
    for (int i = 0; i < width; ++i) {
        fields << editor->add(new NumberField(pin.sliderRange, pin.limits));
        if (pin.isWhole)
            fields.back()->setStep(1.0f);
    }
    for (NumberField* field : fields)
        QObject::connect(field, &NumberField::edited, editor, [editor, fields](float, Gesture gesture) {
            glm::vec4 all(0.0f);
            for (int i = 0; i < fields.size(); ++i)
                all[i] = fields[i]->value();
            const std::array<Value, 4> byWidth{all.x, glm::vec2(all), glm::vec3(all), all};
            Q_EMIT editor->edited(byWidth[fields.size() - 1], gesture);
        });
    editor->showValue = [fields](const Value& value) {
        for (int i = 0; i < fields.size(); ++i)
            fields[i]->setValue(shaderValue(value)[i]);
    };
}

void addColor(RowEditor* editor) {
    auto* field = editor->add(new ColorField);
    QObject::connect(field, &ColorField::edited, editor,
                     [editor](const Color& color, Gesture gesture) { Q_EMIT editor->edited(color, gesture); });
    editor->showValue = [field](const Value& value) { field->setColor(std::get<Color>(value)); };
}

void addSwitch(RowEditor* editor) {
    auto* toggle = editor->add(new Switch, Qt::AlignLeft);
    QObject::connect(toggle, &Switch::clicked, editor,
                     [editor](bool isOn) { Q_EMIT editor->edited(isOn, Gesture::None); });
    editor->showValue = [toggle](const Value& value) { toggle->setChecked(std::get<bool>(value)); };
}

void addChoice(RowEditor* editor, const QStringList& options) {
    auto* box = editor->add(new ChoiceBox);
    for (const QString& option : options)
        box->addItem(labelFor(option));
    QObject::connect(box, &QComboBox::activated, editor,
                     [editor, options](int index) { Q_EMIT editor->edited(options[index], Gesture::None); });
    editor->showValue = [box, options](const Value& value) {
        box->setCurrentIndex(int(options.indexOf(std::get<QString>(value))));
    };
}

void addRamp(RowEditor* editor) {
    auto* strip = editor->add(new Swatch);
    QObject::connect(strip, &Swatch::clicked, editor, &PinEditor::opened);
    editor->showValue = [strip](const Value& value) {
        strip->setGradient(std::get<RampValue>(value).ramp.rows.front().warm);
        strip->setText(fileNameOf(std::get<RampValue>(value).path));
    };
}

} // namespace

PinEditor* PinEditor::create(const InputPin& pin, const Value& current, ImageCache& images) {
    if (pin.type == ValueType::Texture)
        return new TextureEditor(pin.colorSpace, images);
    auto* editor = new RowEditor;
    if (std::holds_alternative<Color>(current))
        addColor(editor);
    else if (isNumeric(pin.type))
        addNumbers(editor, pin, widthOf(current));
    else if (pin.type == ValueType::Bool)
        addSwitch(editor);
    else if (pin.type == ValueType::Choice)
        addChoice(editor, pin.options);
    else
        addRamp(editor);
    return editor;
}

} // namespace toon
