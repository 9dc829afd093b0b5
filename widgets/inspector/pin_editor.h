#pragma once

#include "core/document/edits/gesture.h"
#include "core/material/nodes/node_definition.h"

#include <QWidget>

namespace toon {

class ImageCache;

/// The control for one pin's value.
class PinEditor : public QWidget {
    Q_OBJECT

public:
    /// `current` tells how wide a pin of the type "number" is.
    static PinEditor* create(const InputPin& pin, const Value& current, ImageCache& images);

    /// `value` is of the pin's type.
    virtual void setValue(const Value& value) = 0;

Q_SIGNALS:
    void edited(const toon::Value& value, toon::Gesture gesture);
    /// The value has an editor of its own elsewhere, which the user wants.
    void opened();
};

} // namespace toon
